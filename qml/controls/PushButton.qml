import Coil
import QtQuick
import QtQuick.Layouts

Pressable {
    id: root

    property bool primary: false

    Layout.fillWidth: true
    Layout.preferredWidth: Style.sideWidth // so that those in a row come out equal
    implicitWidth: contentItem.implicitWidth + 2 * Style.padding
    implicitHeight: Style.controlHeight
    horizontalPadding: Style.gap
    opacity: enabled ? 1 : Style.dimmed

    contentItem: FittedCaption {
        text: root.text
        color: root.primary ? Style.ink : Style.text
        font.weight: Font.Bold
        horizontalAlignment: Text.AlignHCenter
    }
    background: Rectangle {
        radius: Style.radius
        color: root.primary ? (root.hovered ? Style.accentHovered : Style.accent) : (root.hovered ? Style.hovered : Style.raised)
        border.color: Style.line
        border.width: Style.highContrast ? 1 : 0

        SmallCaption {
            anchors.right: parent.right
            anchors.rightMargin: Style.padding
            height: parent.height
            visible: root.width > root.implicitWidth + 2 * width + Style.padding
            text: Format.keys(root.shortcut)
            color: root.primary ? Style.ink : Style.muted
            opacity: 0.75
        }
        FocusRing {
            visible: root.activeFocus
            border.color: root.primary ? Style.text : Style.accent
        }
    }
}
