pragma ComponentBehavior: Bound
import Coil
import QtQuick

// The headings that sort the library. Its rows line up under them.
Row {
    id: root

    required property ReplayLibrary library
    readonly property Item title: title
    readonly property Item mode: mode
    readonly property Item players: players
    readonly property Item score: score
    readonly property Item length: length
    readonly property Item date: date

    component Header: Pressable {
        id: header

        required property int column
        property int alignment: Text.AlignLeft
        readonly property bool sorts: root.library.sortColumn === column

        height: Theme.rowHeight
        focusPolicy: Qt.TabFocus
        Accessible.name: qsTr("Sort by %1").arg(text)
        onClicked: root.library.sortBy(column)

        contentItem: Caption {
            text: header.text + (!header.sorts ? "" : root.library.descending ? " ↓" : " ↑")
            color: header.sorts || header.hovered ? Theme.text : Theme.muted
            font.pixelSize: Theme.smallText
            horizontalAlignment: header.alignment
        }
        background: FocusRing {
            anchors.leftMargin: -Theme.gap
            anchors.rightMargin: -Theme.gap
            visible: header.activeFocus
        }
    }

    leftPadding: Theme.thumbnailWidth + Theme.margin
    spacing: Theme.padding

    Header {
        id: title
        width: root.width - root.leftPadding - mode.width - players.width - score.width - length.width - date.width - 5 * root.spacing - 2 * Theme.controlHeight
        column: ReplayLibrary.Title
        text: qsTr("Level")
    }
    Header {
        id: mode
        width: 2 * Theme.rowHeight
        column: ReplayLibrary.Mode
        text: qsTr("Mode")
    }
    Header {
        id: players
        width: Math.round(root.width / 7)
        column: ReplayLibrary.Players
        text: qsTr("Players")
    }
    Header {
        id: score
        width: Theme.barHeight
        column: ReplayLibrary.Score
        alignment: Text.AlignRight
        text: qsTr("Score")
    }
    Header {
        id: length
        width: Theme.barHeight
        column: ReplayLibrary.Length
        alignment: Text.AlignRight
        text: qsTr("Length")
    }
    Header {
        id: date
        width: 4.25 * Theme.rowHeight
        column: ReplayLibrary.Date
        alignment: Text.AlignRight
        text: qsTr("Date")
    }
}
