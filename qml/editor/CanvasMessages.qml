import Coil
import QtQuick

// Over the map: what an edit did besides, for a moment, and a change on disk, until it is dealt with.
Item {
    id: root

    required property LevelDocument document
    required property LevelFiles files
    required property bool editable

    Connections {
        function onRemarked(text: string) {
            remark.text = text;
            reading.restart();
        }

        target: root.document
    }
    Timer {
        id: reading
        interval: Theme.readingTime * (1 + remark.text.length / 100)
    }

    Panel {
        anchors.horizontalCenter: parent.horizontalCenter
        y: root.height - height - Theme.padding
        width: remark.width + 2 * Theme.padding
        height: remark.height + Theme.margin
        radius: Theme.radius
        color: Theme.raised
        visible: reading.running
        Accessible.role: Accessible.AlertMessage
        Accessible.name: remark.text

        Caption {
            id: remark
            anchors.centerIn: parent
            width: Math.min(implicitWidth, root.width - 4 * Theme.padding)
            wrapMode: Text.Wrap
        }
    }

    Panel {
        anchors.horizontalCenter: parent.horizontalCenter
        y: Theme.gap
        width: notice.width
        height: notice.height
        radius: Theme.radius
        border.color: Theme.accent
        visible: root.files.changedOnDisk && root.editable
        Accessible.role: Accessible.AlertMessage
        Accessible.name: warning.text

        MouseArea {
            anchors.fill: parent
        }
        Row {
            id: notice
            padding: Theme.gap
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
