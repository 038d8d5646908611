import Coil
import QtQuick

FormRow {
    id: root

    required property bool on
    signal toggled

    Accessible.role: Accessible.CheckBox
    Accessible.checked: on
    Accessible.onToggleAction: toggled()
    Keys.onSpacePressed: toggled()
    Keys.onReturnPressed: toggled()
    Keys.onLeftPressed: toggled()
    Keys.onRightPressed: toggled()

    Rectangle {
        anchors.right: parent.right
        anchors.rightMargin: Theme.gap
        anchors.verticalCenter: parent.verticalCenter
        width: Theme.controlHeight
        height: Theme.iconSize
        radius: height / 2
        color: root.on ? Theme.accent : Theme.line

        Rectangle {
            x: root.on ? parent.width - width - y : y
            y: 2
            width: parent.height - 2 * y
            height: width
            radius: width / 2
            color: root.on ? Theme.ink : Theme.muted

            Behavior on x {
                NumberAnimation {
                    duration: Theme.quick
                }
            }
        }
    }

    MouseArea {
        anchors.fill: parent
        onClicked: root.toggled()
    }
}
