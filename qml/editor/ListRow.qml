import Coil
import QtQuick
import QtQuick.Layouts

// One line of a list in the sidebar: a text, and a detail at its right.
Pressable {
    id: root

    property string detail
    property string glyph
    property bool lit: false
    property bool bold: false

    implicitHeight: Style.rowHeight
    leftPadding: Style.gap
    rightPadding: Style.gap
    focusPolicy: Qt.TabFocus
    marked: lit
    Accessible.description: detail

    contentItem: RowLayout {
        spacing: Style.gap

        Caption {
            Layout.fillWidth: true
            text: root.text
            font.weight: root.bold ? Font.Bold : Font.Normal
        }
        SmallCaption {
            text: root.detail
        }
        Icon {
            visible: root.glyph !== ""
            glyph: root.glyph
            size: Style.padding
            opacity: root.hovered ? 1 : Style.dimmed
        }
    }
    background: Rectangle {
        radius: Style.radius
        color: root.lit ? Style.accentWash : Style.hovered
        visible: root.lit || root.hovered || root.visualFocus

        FocusRing {
            visible: root.visualFocus
        }
    }
}
