import Coil
import QtQuick

Pressable {
    id: root

    required property string glyph
    property bool lit: false

    implicitWidth: Style.controlHeight
    implicitHeight: Style.controlHeight
    focusPolicy: Qt.NoFocus
    marked: lit
    tip: shortcut ? Format.fill(qsTr("%1 (%2)"), text, Format.keys(shortcut)) : text

    background: Rectangle {
        radius: Style.radius
        color: root.hovered ? Style.hovered : Style.raised
        visible: root.lit || root.hovered || root.activeFocus

        FocusRing {
            visible: root.activeFocus
        }
    }

    Icon {
        anchors.centerIn: parent
        glyph: root.glyph
        opacity: !root.enabled ? 0.2 : root.lit || root.hovered ? 1 : Style.subdued
    }
}
