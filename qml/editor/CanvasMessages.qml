import Coil
import QtQuick

// Over the map: what an edit did besides, for a moment, and a change on disk, until it is dealt with.
Item {
    id: root

    required property LevelDocument document
    required property LevelFiles files
    required property bool editable

    Connections {
        function onNotified(text: string) {
            remark.text = text;
            reading.restart();
        }

        target: root.document
    }
    Timer {
        id: reading
        interval: Theme.readingTime * (1 + remark.text.length / 100)
    }

    Card {
        anchors.horizontalCenter: parent.horizontalCenter
        anchors.bottom: parent.bottom
        anchors.bottomMargin: Theme.padding
        width: Math.min(implicitWidth, root.width - 2 * Theme.padding)
        radius: Theme.radius
        color: Theme.raised
        visible: reading.running
        Accessible.role: Accessible.AlertMessage
        Accessible.name: remark.text

        Paragraph {
            id: remark
            color: Theme.text
        }
    }

    Card {
        id: conflict
        anchors.horizontalCenter: parent.horizontalCenter
        anchors.top: parent.top
        anchors.topMargin: Theme.gap
        padding: Theme.gap
        radius: Theme.radius
        border.color: Theme.accent
        visible: root.files.changedOnDisk && root.editable
        Accessible.role: Accessible.AlertMessage
        Accessible.name: warning.text
        onVisibleChanged: TapGuard.protect(conflict, true)

        data: MouseArea {
            anchors.fill: parent
            z: -1
        }

        Row {
            spacing: Theme.gap

            Caption {
                id: warning
                height: Theme.rowHeight
                leftPadding: Theme.gap
                rightPadding: Theme.gap
                text: qsTr("The file has changed on disk.")
            }
            PushButton {
                height: Theme.rowHeight
                text: qsTr("Keep mine")
                focusPolicy: Qt.TabFocus
                onClicked: root.files.keepMine()
            }
            PushButton {
                height: Theme.rowHeight
                text: qsTr("Reload")
                tip: qsTr("You can undo this")
                focusPolicy: Qt.TabFocus
                primary: true
                onClicked: root.files.reload()
            }
        }
    }
}
