import Coil
import QtQuick
import QtQuick.Window

// Stands in for Main where there is no OpenGL, since whoever clicked an icon sees no terminal.
Window {
    id: root

    required property string reason

    width: column.width + 2 * Theme.margin
    height: column.height + 2 * Theme.margin
    visible: true
    title: qsTr("Coil")
    color: Theme.backdrop

    Column {
        id: column
        x: Theme.margin
        y: Theme.margin
        width: 1.5 * Theme.formWidth
        spacing: Theme.padding
        Keys.onEscapePressed: root.close()

        Heading {
            text: qsTr("Coil cannot draw here")
        }
        Caption {
            width: column.width
            text: root.reason
            color: Theme.muted
            wrapMode: Text.Wrap
        }
        PushButton {
            anchors.right: column.right
            text: qsTr("Quit")
            primary: true
            focus: true
            onClicked: root.close()
        }
    }
}
