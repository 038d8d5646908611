import Coil
import QtQuick
import QtQuick.Layouts

// In place of an empty list: what is missing, and what to do about it.
ColumnLayout {
    id: root

    required property string glyph
    required property string advice
    property string title
    property int glyphSize: Style.barHeight

    spacing: Style.gap

    Icon {
        Layout.alignment: Qt.AlignHCenter
        glyph: root.glyph
        size: root.glyphSize
        opacity: Style.dimmed
    }
    Paragraph {
        text: root.title
        color: Style.text
        font.pixelSize: Style.leadText
        font.weight: Font.Bold
        horizontalAlignment: Text.AlignHCenter
    }
    Paragraph {
        bottomPadding: Style.gap
        text: root.advice
        horizontalAlignment: Text.AlignHCenter
    }
}
