import Coil
import QtQuick
import QtQuick.Layouts

Pressable {
    id: root

    property bool primary: false

    Layout.fillWidth: true
    Layout.preferredWidth: Theme.sideWidth // so that those in a row come out equal
    implicitWidth: contentItem.implicitWidth + 2 * Theme.padding
    implicitHeight: Theme.controlHeight
    opacity: enabled ? 1 : Theme.dimmed

    contentItem: Caption {
        text: root.text
        color: root.primary ? Theme.ink : Theme.text
        font.weight: Font.Bold
        horizontalAlignment: Text.AlignHCenter
    }
    background: Rectangle {
        radius: Theme.radius
        color: root.primary ? (root.hovered ? Theme.accentHovered : Theme.accent) : (root.hovered ? Theme.hovered : Theme.raised)

        SmallCaption {
            anchors.right: parent.right
            anchors.rightMargin: Theme.padding
            height: parent.height
            visible: root.width > root.implicitWidth + 2 * width
            text: root.shortcut
            color: root.primary ? Theme.ink : Theme.muted
            opacity: 0.75
        }
        FocusRing {
            visible: root.activeFocus
            border.color: root.primary ? Theme.text : Theme.accent
        }
    }
}
