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

    labelWidth: width - Style.controlHeight - Style.gap
    Accessible.role: Accessible.CheckBox
    Accessible.checkable: true
    Accessible.checked: on
    Accessible.onToggleAction: toggled()
    Accessible.onPressAction: toggled()
    Keys.onSpacePressed: toggled()
    Keys.onReturnPressed: toggled()
    Keys.onLeftPressed: event => press(event)
    Keys.onRightPressed: event => press(event)

    data: MouseArea {
        anchors.fill: parent
        onClicked: root.toggled()
    }

    Rectangle {
        Layout.rightMargin: Style.gap
        implicitWidth: Style.controlHeight
        implicitHeight: Style.iconSize
        radius: height / 2
        color: root.on ? Style.accent : Style.line

        Rectangle {
            x: Style.stroke + (root.on ? Style.iconSize : 0)
            anchors.verticalCenter: parent.verticalCenter
            width: Style.padding
            height: width
            radius: width / 2
            color: root.on ? Style.ink : Style.muted

            Behavior on x {
                NumberAnimation {
                    duration: Style.quick
                }
            }
        }
    }
}
