import Coil
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T

// `value` runs from 0 to 1.
T.ProgressBar {
    id: root

    Layout.fillWidth: true
    implicitWidth: Style.sideWidth
    implicitHeight: Style.gap
    Accessible.name: qsTr("Progress")

    background: Rectangle {
        radius: height / 2
        color: Style.line

        Rectangle {
            width: Math.max(height, root.visualPosition * parent.width)
            height: parent.height
            radius: parent.radius
            color: Style.accent
        }
    }
}
