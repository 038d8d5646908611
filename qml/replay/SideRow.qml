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
    property int lineCount: 1

    Layout.fillWidth: true
    implicitHeight: Style.rowHeight
    focusPolicy: Qt.NoFocus
    marked: lit

    background: Rectangle {
        radius: Style.radius
        color: root.lit ? Style.raised : Style.panel
        visible: root.lit || root.hovered
    }

    RowLayout {
        anchors.fill: parent
        anchors.leftMargin: Style.gap
        anchors.rightMargin: Style.gap
        spacing: 0

        Icon {
            Layout.rightMargin: Style.gap + Style.tight
            glyph: root.glyph
            opacity: root.lit ? 1 : Style.subdued
        }
        Caption {
            Layout.fillWidth: true
            text: root.text
            wrapMode: root.lineCount > 1 ? Text.Wrap : Text.NoWrap
            maximumLineCount: root.lineCount
            color: root.lit || root.hovered ? Style.text : Style.muted
        }
        Caption {
            id: figure
            Layout.minimumWidth: root.figureWidth
            horizontalAlignment: Text.AlignRight
        }
    }
}
