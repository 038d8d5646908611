import Coil
import QtQuick

// A panel in the middle of a dimmed page.
ArrowScope {
    id: root

    default property alias content: column.data
    property real sheetWidth: Theme.formWidth

    anchors.fill: parent
    Component.onCompleted: forceActiveFocus()

    NumberAnimation on opacity {
        from: 0
        to: 1
        duration: Theme.quick
    }

    Rectangle {
        anchors.fill: parent
        color: Theme.scrim

        MouseArea {
            anchors.fill: parent
            hoverEnabled: true
        }
    }

    Panel {
        anchors.centerIn: parent
        width: root.sheetWidth + 2 * Theme.margin
        height: column.height + 2 * Theme.margin

        Column {
            id: column
            x: Theme.margin
            y: Theme.margin
            width: root.sheetWidth
            spacing: Theme.gap
        }
    }
}
