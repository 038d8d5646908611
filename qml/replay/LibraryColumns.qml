pragma ComponentBehavior: Bound
import Coil
import QtQuick
import QtQuick.Layouts

// The headings that sort the library. Its rows line up under them.
RowLayout {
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

        implicitHeight: Style.rowHeight
        focusPolicy: Qt.TabFocus
        Accessible.name: qsTr("Sort by %1").arg(text)
        onClicked: root.library.sortBy(column)

        contentItem: SmallCaption {
            text: header.text + (!header.sorts ? "" : root.library.descending ? " ↓" : " ↑")
            color: header.sorts || header.hovered ? Style.text : Style.muted
            horizontalAlignment: header.alignment
        }
        background: FocusRing {
            anchors.leftMargin: -Style.gap
            anchors.rightMargin: -Style.gap
            visible: header.activeFocus
        }
    }

    spacing: Style.padding

    Header {
        id: title
        Layout.fillWidth: true
        Layout.leftMargin: Style.thumbnailWidth + Style.margin
        implicitWidth: Style.sideWidth
        column: ReplayLibrary.Title
        text: qsTr("Level")
    }
    Header {
        id: mode
        implicitWidth: 2 * Style.rowHeight
        column: ReplayLibrary.Mode
        text: qsTr("Mode")
    }
    Header {
        id: players
        Layout.fillWidth: true
        implicitWidth: 0.7 * Style.sideWidth
        column: ReplayLibrary.Players
        text: qsTr("Players")
    }
    Header {
        id: score
        implicitWidth: Style.barHeight
        column: ReplayLibrary.Score
        alignment: Text.AlignRight
        text: qsTr("Score")
    }
    Header {
        id: length
        implicitWidth: Style.barHeight
        column: ReplayLibrary.Length
        alignment: Text.AlignRight
        text: qsTr("Length")
    }
    Header {
        id: date
        Layout.rightMargin: 2 * Style.controlHeight
        implicitWidth: 4.25 * Style.rowHeight
        column: ReplayLibrary.Date
        alignment: Text.AlignRight
        text: qsTr("Date")
    }
}
