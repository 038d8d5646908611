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

    height: Style.rowHeight
    radius: Style.radius
    color: current ? Style.accentWash : pointer.containsMouse ? Style.hovered : "transparent"
    Accessible.role: Accessible.ListItem
    Accessible.name: name
    Accessible.selected: current

    RowLayout {
        anchors.fill: parent
        anchors.leftMargin: Style.gap
        spacing: Style.gap

        Icon {
            glyph: root.isFolder ? "folder" : "file"
            opacity: Style.subdued
        }
        Caption {
            Layout.fillWidth: true
            text: root.name
            color: root.current ? Style.accent : Style.text
            elide: Text.ElideMiddle
        }
        SmallCaption {
            rightPadding: Style.padding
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
