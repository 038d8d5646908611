import Coil
import QtQuick

// A panel in the middle of a dimmed page. Its children form a column, in which those that fill the height can shrink.
ArrowScope {
    id: root

    default property alias content: card.content
    property real sheetWidth: Style.formWidth
    // It stands at the right edge of a page that is not dimmed, and `beside` fills the rest of that.
    property bool docked: false
    property alias beside: rest.data
    // The panel keeps this far from the left edge.
    property real leftRoom: Style.gap
    // As for TapGuard.protect().
    property bool interrupts: false
    property int deafTime: 0

    anchors.fill: parent
    listsArrows: false
    Accessible.role: Accessible.Dialog
    Component.onCompleted: {
        forceActiveFocus();
        TapGuard.protect(root, interrupts, deafTime);
    }

    NumberAnimation on opacity {
        from: 0
        to: 1
        duration: Style.quick
    }

    Rectangle {
        anchors.fill: parent
        visible: !root.docked
        color: Style.scrim

        MouseArea {
            anchors.fill: parent
            hoverEnabled: true
        }
    }

    Card {
        id: card
        objectName: "sheet"
        anchors.verticalCenter: parent.verticalCenter
        x: root.docked ? root.width - width - Style.gap : Math.max(Math.round((root.width - width) / 2), root.leftRoom)
        width: Math.min(root.sheetWidth + 2 * padding, root.width - root.leftRoom - Style.gap)
        height: Math.min(root.docked ? Infinity : implicitHeight, root.height - Style.padding)
        padding: Style.margin
    }

    Item {
        id: rest
        width: card.x
        height: root.height
    }
}
