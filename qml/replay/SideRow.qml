import Coil
import QtQuick

// A line beside the scrubber's view: an icon, a text, and a figure at its end.
Pressable {
    id: root

    property string glyph
    property alias figure: figure.text
    property bool lit: false

    width: parent?.width ?? 0
    height: Theme.rowHeight
    leftPadding: Theme.controlHeight
    rightPadding: figure.width + Theme.padding
    focusPolicy: Qt.NoFocus

    contentItem: Caption {
        text: root.text
        color: root.lit || root.hovered ? Theme.text : Theme.muted
    }
    background: Rectangle {
        radius: Theme.radius
        color: root.lit ? Theme.raised : Theme.panel
        visible: root.lit || root.hovered
    }

    Icon {
        x: Theme.gap
        anchors.verticalCenter: parent.verticalCenter
        glyph: root.glyph
        opacity: root.lit ? 1 : Theme.subdued
    }
    Caption {
        id: figure
        x: root.width - width - Theme.gap
        height: root.height
    }
}
