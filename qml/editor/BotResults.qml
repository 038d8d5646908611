pragma ComponentBehavior: Bound
import Coil
import QtQuick
import QtQuick.Layouts

ScrollColumn {
    id: root

    required property BotTrialModel bots

    padding: Style.padding

    RowLayout {
        spacing: Style.gap

        Dropdown {
            Layout.fillWidth: true
            text: qsTr("Kind of bot")
            tip: text
            choices: root.bots.kinds
            chosen: root.bots.kind
            onPicked: choice => root.bots.kind = choice
        }
        PushButton {
            implicitHeight: Style.rowHeight
            focusPolicy: Qt.TabFocus
            text: root.bots.running ? qsTr("Stop") : qsTr("Play %1").arg(root.bots.planned)
            onClicked: root.bots.running ? root.bots.stop() : root.bots.start()
        }
    }
    ProgressBar {
        visible: root.bots.running
        value: root.bots.played / root.bots.planned
        Accessible.name: qsTr("Matches played")
    }
    Note {
        text: root.bots.played > 0 ? root.bots.summary : qsTr("Bots play the level in the background, one on each start. You see how often each start wins, and where lives are lost.")
    }
    Note {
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

        RowLayout {
            id: rate

            required property int index
            required property real share

            spacing: Style.gap

            SeatBadge {
                seat: rate.index
            }
            ProgressBar {
                value: rate.share
                Accessible.name: qsTr("Wins of start %1").arg(rate.index + 1)
            }
            Caption {
                Layout.preferredWidth: Style.controlHeight
                text: qsTr("%1%").arg(Math.round(100 * rate.share))
                horizontalAlignment: Text.AlignRight
            }
        }
    }

    Note {
        text: root.bots.played > 0 ? qsTr("The brighter the map glows, the more lives were lost there.") : ""
    }
    PushButton {
        implicitHeight: Style.rowHeight
        visible: root.bots.played > 0
        focusPolicy: Qt.TabFocus
        text: qsTr("Clear the heat map")
        onClicked: root.bots.clear()
    }
}
