import Coil
import QtQuick

// One of a few choices, stepped through with Left and Right, so that keys, mouse and pad work alike.
FormRow {
    id: root

    required property list<string> choices
    required property int chosen
    signal picked(int choice)

    function step(by: int) {
        picked((chosen + by + choices.length) % choices.length);
    }

    Accessible.role: Accessible.SpinBox
    Accessible.description: value.text
    Accessible.onIncreaseAction: step(1)
    Accessible.onDecreaseAction: step(-1)
    Keys.onLeftPressed: step(-1)
    Keys.onRightPressed: step(1)

    IconButton {
        id: previous
        x: root.controlX
        width: Theme.rowHeight
        height: parent.height
        background: null
        glyph: "previous"
        text: qsTr("Previous")
        shortcut: "←"
        onClicked: root.step(-1)
    }
    Caption {
        id: value
        anchors.left: previous.right
        anchors.right: next.left
        height: parent.height
        text: root.choices[root.chosen] ?? ""
        horizontalAlignment: Text.AlignHCenter

        TapHandler {
            onTapped: root.step(1)
        }
    }
    IconButton {
        id: next
        anchors.right: parent.right
        width: Theme.rowHeight
        height: parent.height
        background: null
        glyph: "next"
        text: qsTr("Next")
        shortcut: "→"
        onClicked: root.step(1)
    }
}
