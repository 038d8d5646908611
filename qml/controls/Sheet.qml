import Coil
import QtQuick

// A panel in the middle of a dimmed page. Its children form a column, in which those that fill the height can shrink.
ArrowScope {
    id: root

    default property alias content: card.content
    property real sheetWidth: Style.formWidth
    // As for TapGuard.protect().
    property bool interrupts: false
    property int deafTime: 0

    anchors.fill: parent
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
        color: Style.scrim

        MouseArea {
            anchors.fill: parent
            hoverEnabled: true
        }
    }

    Card {
        id: card
        objectName: "sheet"
        anchors.centerIn: parent
        width: root.sheetWidth + 2 * padding
        height: Math.min(implicitHeight, root.height - Style.padding)
        padding: Style.margin
    }
}
