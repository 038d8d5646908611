import Coil
import QtQuick

FocusScope {
    id: root

    required property Exporter exporter

    height: Theme.barHeight
    Component.onCompleted: forceActiveFocus()
    Keys.onEscapePressed: exporter.job.cancel()

    Caption {
        id: label
        width: Math.min(implicitWidth, parent.width / 2)
        height: parent.height
        text: qsTr("Exporting %1").arg(root.exporter.path)
        elide: Text.ElideMiddle
    }
    ProgressBar {
        anchors.left: label.right
        anchors.right: cancel.left
        anchors.margins: Theme.margin
        anchors.verticalCenter: parent.verticalCenter
        value: root.exporter.job.progress
        Accessible.name: label.text
    }
    PushButton {
        id: cancel
        anchors.right: parent.right
        anchors.verticalCenter: parent.verticalCenter
        width: Theme.sideWidth
        focus: true
        text: qsTr("Cancel")
        shortcut: qsTr("Esc")
        tip: ""
        onClicked: root.exporter.job.cancel()
    }
}
