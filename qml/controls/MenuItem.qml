import Coil
import QtQuick
import QtQuick.Templates as T

T.MenuItem {
    id: root

    property string glyph
    // Only shown: the page handles the key.
    property string shortcut
    // Marks the present one of several choices.
    property bool chosen: false

    implicitHeight: visible ? Theme.rowHeight : 0
    leftPadding: Theme.iconSize + 2 * Theme.gap
    rightPadding: hint.width + Theme.padding
    hoverEnabled: true
    opacity: enabled ? 1 : Theme.dimmed
    Accessible.checked: chosen

    contentItem: Caption {
        text: root.text
    }
    background: Rectangle {
        radius: Theme.radius
        color: Theme.hovered
        visible: root.highlighted
    }

    Icon {
        x: Theme.gap
        anchors.verticalCenter: parent.verticalCenter
        glyph: root.chosen ? "check" : root.glyph
        opacity: 0.8
    }
    Caption {
        id: hint
        x: root.width - width - Theme.gap
        height: root.height
        text: root.shortcut
        color: Theme.muted
        font.pixelSize: Theme.smallText
    }
}
