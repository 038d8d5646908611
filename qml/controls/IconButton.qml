import Coil
import QtQuick

Pressable {
    id: root

    required property string glyph
    property bool lit: false

    implicitWidth: Theme.controlHeight
    implicitHeight: Theme.controlHeight
    focusPolicy: Qt.NoFocus
    tip: shortcut ? Format.fill(qsTr("%1 (%2)"), text, shortcut) : text

    background: Rectangle {
        radius: Theme.radius
        color: root.hovered ? Theme.hovered : Theme.raised
        visible: root.lit || root.hovered || root.activeFocus

        FocusRing {
            visible: root.activeFocus
        }
    }

    Icon {
        anchors.centerIn: parent
        glyph: root.glyph
        opacity: !root.enabled ? 0.2 : root.lit || root.hovered ? 1 : Theme.subdued
    }
}
