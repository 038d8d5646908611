import Coil
import QtQuick
import QtQuick.Window

// Stands in for Main where there is no OpenGL, since whoever clicked an icon sees no terminal.
Window {
    id: root

    required property string reason

    width: card.width
    height: card.height
    visible: true
    title: qsTr("Coil")

    Card {
        id: card
        width: 1.5 * Style.formWidth + 2 * padding
        padding: Style.margin
        spacing: Style.padding
        radius: 0
        Keys.onEscapePressed: root.close()

        Heading {
            text: qsTr("Coil cannot draw here")
        }
        Paragraph {
            text: root.reason
        }
        PushButton {
            text: qsTr("Quit")
            primary: true
            focus: true
            onClicked: root.close()
        }
    }
}
