import Coil
import QtQuick
import QtQuick.Layouts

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

    RowLayout {
        anchors.fill: parent
        anchors.leftMargin: Theme.gap
        spacing: Theme.gap

        Icon {
            glyph: root.isFolder ? "folder" : "file"
            opacity: Theme.subdued
        }
        Caption {
            Layout.fillWidth: true
            text: root.name
            color: root.current ? Theme.accent : Theme.text
            elide: Text.ElideMiddle
        }
        SmallCaption {
            rightPadding: Theme.padding
            text: root.details
        }
    }
    MouseArea {
        id: pointer
        anchors.fill: parent
        hoverEnabled: true
        onClicked: root.clicked()
        onDoubleClicked: root.doubleClicked()
    }
}
