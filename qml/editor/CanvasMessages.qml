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
        interval: Style.readingTime * (1 + remark.text.length / 100)
    }

    Card {
        anchors.horizontalCenter: parent.horizontalCenter
        anchors.bottom: parent.bottom
        anchors.bottomMargin: Style.padding
        width: Math.min(implicitWidth, root.width - 2 * Style.padding)
        radius: Style.radius
        color: Style.raised
        visible: reading.running

        Paragraph {
            id: remark
            color: Style.text
        }
    }

    Card {
        id: conflict
        anchors.horizontalCenter: parent.horizontalCenter
        anchors.top: parent.top
        anchors.topMargin: Style.gap
        padding: Style.gap
        radius: Style.radius
        border.color: Style.accent
        visible: root.files.changedOnDisk && root.editable
        Accessible.role: Accessible.AlertMessage
        Accessible.name: warning.text
        onVisibleChanged: TapGuard.protect(conflict, true)

        data: MouseArea {
            anchors.fill: parent
            z: -1
        }

        Row {
            spacing: Style.gap

            Caption {
                id: warning
                height: Style.rowHeight
                leftPadding: Style.gap
                rightPadding: Style.gap
                text: qsTr("The file has changed on disk.")
            }
            PushButton {
                height: Style.rowHeight
                text: qsTr("Keep mine")
                focusPolicy: Qt.TabFocus
                onClicked: root.files.keepMine()
            }
            PushButton {
                height: Style.rowHeight
                text: qsTr("Reload")
                tip: qsTr("You can undo this")
                focusPolicy: Qt.TabFocus
                primary: true
                onClicked: root.files.reload()
            }
        }
    }

    Announcement {
        text: conflict.visible ? warning.text : reading.running ? remark.text : ""
    }
}
