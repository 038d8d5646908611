import Coil
import QtQuick
import QtQuick.Layouts

// One of a few choices, stepped through with Left and Right, so that keys, mouse and pad work alike.
FormRow {
    id: root

    required property list<string> choices
    required property int chosen
    signal picked(int choice)

    // A held key stops at the end, so that two choices do not flicker.
    function step(by: int, isRepeat: bool) {
        const choice = (chosen + by + choices.length) % choices.length;
        if (!isRepeat || choice === chosen + by)
            picked(choice);
    }

    component Arrow: IconButton {
        Layout.fillHeight: true
        implicitWidth: Style.rowHeight
        background: null
        Accessible.ignored: true
    }

    Accessible.role: Accessible.ComboBox
    neededWidth: value.implicitWidth + 2 * Style.rowHeight
    Accessible.description: value.text
    Accessible.onIncreaseAction: step(1, false)
    Accessible.onDecreaseAction: step(-1, false)
    Keys.onLeftPressed: event => step(-1, event.isAutoRepeat)
    Keys.onRightPressed: event => step(1, event.isAutoRepeat)

    Arrow {
        glyph: "previous"
        text: qsTr("Previous")
        shortcut: "←"
        onClicked: root.step(-1, false)
    }
    FittedCaption {
        id: value
        Layout.fillWidth: true
        Layout.fillHeight: true
        text: root.choices[root.chosen] ?? ""
        horizontalAlignment: Text.AlignHCenter

        TapHandler {
            onTapped: root.step(1, false)
        }
    }
    Arrow {
        glyph: "next"
        text: qsTr("Next")
        shortcut: "→"
        onClicked: root.step(1, false)
    }
}
