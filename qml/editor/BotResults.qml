pragma ComponentBehavior: Bound
import Coil
import QtQuick
import QtQuick.Templates as T

Flickable {
    id: root

    required property BotTest bots

    contentHeight: column.height
    boundsBehavior: Flickable.StopAtBounds
    clip: true
    T.ScrollBar.vertical: ScrollBar {}

    Column {
        id: column
        x: Theme.padding
        width: root.width - 2 * x
        bottomPadding: Theme.padding
        spacing: Theme.gap

        Row {
            spacing: Theme.gap

            Dropdown {
                id: kind
                width: (column.width - Theme.gap) / 2
                text: qsTr("Kind of bot")
                tip: text
                choices: root.bots.kinds
                chosen: root.bots.kind
                onPicked: choice => root.bots.kind = choice
            }
            PushButton {
                width: kind.width
                height: kind.height
                focusPolicy: Qt.TabFocus
                text: root.bots.running ? qsTr("Stop") : qsTr("Play %1").arg(root.bots.planned)
                onClicked: root.bots.running ? root.bots.stop() : root.bots.start()
            }
        }
        ProgressBar {
            width: column.width
            visible: root.bots.running
            value: root.bots.played / root.bots.planned
            Accessible.name: qsTr("Matches played")
        }
        Note {
            width: column.width
            text: root.bots.played > 0 ? root.bots.summary : qsTr("Bots play the level in the background, one on each start. You see how often each start wins, and where lives are lost.")
        }
        Note {
            width: column.width
            text: root.bots.outdated ? qsTr("The level has changed since this test began.") : ""
            warns: true
        }
        Caption {
            visible: root.bots.played > 0
            text: qsTr("Wins by start")
            font.weight: Font.Bold
        }

        Repeater {
            model: root.bots.rates

            Row {
                id: rate

                required property int index
                required property real share

                spacing: Theme.gap

                SeatBadge {
                    seat: rate.index
                }
                ProgressBar {
                    anchors.verticalCenter: parent.verticalCenter
                    width: column.width - Theme.margin - Theme.controlHeight - 2 * Theme.gap
                    value: rate.share
                    Accessible.name: qsTr("Wins of start %1").arg(rate.index + 1)
                }
                Caption {
                    width: Theme.controlHeight
                    height: Theme.margin
                    text: qsTr("%1%").arg(Math.round(100 * rate.share))
                    horizontalAlignment: Text.AlignRight
                }
            }
        }

        Note {
            width: column.width
            text: root.bots.played > 0 ? qsTr("The brighter the map glows, the more lives were lost there.") : ""
        }
        PushButton {
            width: column.width
            height: Theme.rowHeight
            visible: root.bots.played > 0
            focusPolicy: Qt.TabFocus
            text: qsTr("Clear the heat map")
            onClicked: root.bots.clear()
        }
    }
}
