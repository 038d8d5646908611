import Coil
import QtQuick
import QtQuick.Layouts

// A line beside the scrubber's view: an icon, a text, and a figure at its end.
Pressable {
    id: root

    property string glyph
    property alias figure: figure.text
    // The least room for it.
    property real figureWidth: 0
    property bool lit: false

    Layout.fillWidth: true
    implicitHeight: Theme.rowHeight
    focusPolicy: Qt.NoFocus

    background: Rectangle {
        radius: Theme.radius
        color: root.lit ? Theme.raised : Theme.panel
        visible: root.lit || root.hovered
    }

    RowLayout {
        anchors.fill: parent
        anchors.leftMargin: Theme.gap
        anchors.rightMargin: Theme.gap
        spacing: 0

        Icon {
            Layout.rightMargin: Theme.gap + Theme.tight
            glyph: root.glyph
            opacity: root.lit ? 1 : Theme.subdued
        }
        Caption {
            Layout.fillWidth: true
            text: root.text
            color: root.lit || root.hovered ? Theme.text : Theme.muted
        }
        Caption {
            id: figure
            Layout.minimumWidth: root.figureWidth
            horizontalAlignment: Text.AlignRight
        }
    }
}
