import Coil
import QtQuick
import QtQuick.Layouts

// A labelled line of a form. Its children follow the label in a row. It is no Control, whose role Qt 6.4 would hide.
Item {
    id: root

    default property alias content: row.data
    required property string label
    // What the children need. Labels line up, unless one of them or its children would be cramped.
    property real neededWidth: Style.thumbnailWidth
    readonly property real share: Math.min(width / (caption.implicitWidth + neededWidth), 1)
    property real labelWidth: Math.ceil(Math.max(share * caption.implicitWidth, Math.min(0.4 * width, width - share * neededWidth)))

    Layout.fillWidth: true
    implicitHeight: Style.rowHeight
    activeFocusOnTab: true
    opacity: enabled ? 1 : Style.dimmed
    Accessible.name: label

    HoverHandler {
        id: hover
    }
    MouseArea {
        anchors.fill: parent
        onPressed: root.forceActiveFocus()
    }
    Rectangle {
        anchors.fill: parent
        radius: Style.radius
        color: Style.raised
        visible: root.activeFocus || hover.hovered

        FocusRing {
            visible: root.activeFocus
        }
    }

    RowLayout {
        id: row
        anchors.fill: parent
        spacing: 0

        FittedCaption {
            id: caption
            Layout.fillHeight: true
            Layout.preferredWidth: root.labelWidth
            leftPadding: Style.gap
            text: root.label
            color: root.activeFocus ? Style.text : Style.muted
        }
    }
}
