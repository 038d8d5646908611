import Coil
import QtQuick

// A file or a folder in a list of the file dialog.
Rectangle {
    id: root

    required property string name
    required property string path
    required property bool isFolder
    required property string details
    required property bool current
    signal clicked
    signal doubleClicked

    height: Theme.rowHeight
    radius: Theme.radius
    color: current ? Theme.accentWash : pointer.containsMouse ? Theme.hovered : "transparent"
    Accessible.role: Accessible.ListItem
    Accessible.name: name

    Icon {
        id: icon
        x: Theme.gap
        anchors.verticalCenter: parent.verticalCenter
        glyph: root.isFolder ? "folder" : "file"
        opacity: Theme.subdued
    }
    Caption {
        anchors.left: icon.right
        anchors.right: facts.left
        anchors.margins: Theme.gap
        height: parent.height
        text: root.name
        color: root.current ? Theme.accent : Theme.text
        elide: Text.ElideMiddle
    }
    Caption {
        id: facts
        x: parent.width - width - Theme.padding
        height: parent.height
        text: root.details
        color: Theme.muted
        font.pixelSize: Theme.smallText
    }
    MouseArea {
        id: pointer
        anchors.fill: parent
        hoverEnabled: true
        onClicked: root.clicked()
        onDoubleClicked: root.doubleClicked()
    }
}
