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

    implicitHeight: visible ? Theme.rowHeight : 0
    horizontalPadding: Theme.gap
    hoverEnabled: true
    opacity: enabled ? 1 : Theme.dimmed
    Accessible.checked: chosen

    contentItem: RowLayout {
        spacing: Theme.gap

        Icon {
            glyph: root.chosen ? "check" : root.glyph
            opacity: 0.8
        }
        Caption {
            Layout.fillWidth: true
            text: root.text
        }
        SmallCaption {
            text: root.shortcut
        }
    }
    background: Rectangle {
        radius: Theme.radius
        color: Theme.hovered
        visible: root.highlighted
    }
}
