import Coil
import QtQuick

// In place of an empty list: what is missing, and what to do about it.
Column {
    id: root

    required property string glyph
    required property string advice
    property string title
    property int glyphSize: Theme.barHeight

    spacing: Theme.gap

    Icon {
        anchors.horizontalCenter: parent.horizontalCenter
        glyph: root.glyph
        size: root.glyphSize
        opacity: Theme.dimmed
    }
    Caption {
        anchors.horizontalCenter: parent.horizontalCenter
        visible: text !== ""
        text: root.title
        font.pixelSize: Theme.leadText
        font.weight: Font.Bold
    }
    Caption {
        width: parent.width
        bottomPadding: Theme.gap
        text: root.advice
        color: Theme.muted
        wrapMode: Text.Wrap
        horizontalAlignment: Text.AlignHCenter
    }
}
