import Coil
import QtQuick
import QtQuick.Layouts

// In place of an empty list: what is missing, and what to do about it.
ColumnLayout {
    id: root

    required property string glyph
    required property string advice
    property string title
    property int glyphSize: Theme.barHeight

    spacing: Theme.gap

    Icon {
        Layout.alignment: Qt.AlignHCenter
        glyph: root.glyph
        size: root.glyphSize
        opacity: Theme.dimmed
    }
    Paragraph {
        text: root.title
        color: Theme.text
        font.pixelSize: Theme.leadText
        font.weight: Font.Bold
        horizontalAlignment: Text.AlignHCenter
    }
    Paragraph {
        bottomPadding: Theme.gap
        text: root.advice
        horizontalAlignment: Text.AlignHCenter
    }
}
