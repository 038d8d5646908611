import Coil
import QtQuick
import QtQuick.Layouts

// One of a few choices, stepped through with Left and Right, so that keys, mouse and pad work alike.
FormRow {
    id: root

    required property list<string> choices
    required property int chosen
    signal picked(int choice)

    function step(by: int) {
        picked((chosen + by + choices.length) % choices.length);
    }

    component Arrow: IconButton {
        Layout.fillHeight: true
        implicitWidth: Theme.rowHeight
        background: null
    }

    Accessible.role: Accessible.SpinBox
    Accessible.description: value.text
    Accessible.onIncreaseAction: step(1)
    Accessible.onDecreaseAction: step(-1)
    Keys.onLeftPressed: step(-1)
    Keys.onRightPressed: step(1)

    Arrow {
        glyph: "previous"
        text: qsTr("Previous")
        shortcut: "←"
        onClicked: root.step(-1)
    }
    Caption {
        id: value
        Layout.fillWidth: true
        Layout.fillHeight: true
        text: root.choices[root.chosen] ?? ""
        horizontalAlignment: Text.AlignHCenter

        TapHandler {
            onTapped: root.step(1)
        }
    }
    Arrow {
        glyph: "next"
        text: qsTr("Next")
        shortcut: "→"
        onClicked: root.step(1)
    }
}
