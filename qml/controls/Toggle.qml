import Coil
import QtQuick
import QtQuick.Layouts

FormRow {
    id: root

    required property bool on
    signal toggled

    function press(event: KeyEvent) {
        if (!event.isAutoRepeat)
            toggled();
    }

    labelWidth: width - Theme.controlHeight - Theme.gap
    Accessible.role: Accessible.CheckBox
    Accessible.checked: on
    Accessible.onToggleAction: toggled()
    Keys.onSpacePressed: toggled()
    Keys.onReturnPressed: toggled()
    Keys.onLeftPressed: event => press(event)
    Keys.onRightPressed: event => press(event)

    data: MouseArea {
        anchors.fill: parent
        onClicked: root.toggled()
    }

    Rectangle {
        Layout.rightMargin: Theme.gap
        implicitWidth: Theme.controlHeight
        implicitHeight: Theme.iconSize
        radius: height / 2
        color: root.on ? Theme.accent : Theme.line

        Rectangle {
            x: Theme.stroke + (root.on ? Theme.iconSize : 0)
            anchors.verticalCenter: parent.verticalCenter
            width: Theme.padding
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
}
