import Coil
import QtQuick

// An icon and a figure, which flashes as it changes.
Row {
    id: root

    required property string glyph
    required property string text
    required property string label

    spacing: Theme.gap
    Accessible.role: Accessible.StaticText
    Accessible.name: Format.fill(qsTr("%1: %2"), label, text)
    onTextChanged: flash.restart()

    Icon {
        anchors.verticalCenter: parent.verticalCenter
        glyph: root.glyph
    }
    Caption {
        height: root.height
        text: root.text
        font.pixelSize: Theme.leadText
        font.weight: Font.Bold

        ColorAnimation on color {
            id: flash
            from: Theme.accent
            to: Theme.text
            duration: Theme.gentle
            running: false
        }
    }
}
