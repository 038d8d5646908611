import Coil
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T

T.MenuItem {
    id: root

    property string glyph
    // Only shown: the page handles the key.
    property string shortcut
    // Marks the present one of several choices.
    property bool chosen: false

    implicitWidth: implicitContentWidth + leftPadding + rightPadding
    implicitHeight: visible ? Style.rowHeight : 0
    horizontalPadding: Style.gap
    hoverEnabled: true
    opacity: enabled ? 1 : Style.dimmed
    Accessible.name: text
    Accessible.description: chosen ? qsTr("Chosen") : ""

    contentItem: RowLayout {
        spacing: Style.gap

        Icon {
            glyph: root.chosen ? "check" : root.glyph
            opacity: 0.8
        }
        Caption {
            Layout.fillWidth: true
            text: root.text
        }
        SmallCaption {
            text: Format.keys(root.shortcut)
        }
    }
    background: Rectangle {
        radius: Style.radius
        color: Style.hovered
        visible: root.highlighted
    }
}
