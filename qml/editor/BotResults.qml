pragma ComponentBehavior: Bound
import Coil
import QtQuick
import QtQuick.Layouts

ScrollColumn {
    id: root

    required property BotTrialModel bots

    component Title: Caption {
        Layout.topMargin: Style.gap
        font.weight: Font.Bold
    }

    component SmallButton: PushButton {
        Layout.fillWidth: false
        Layout.preferredWidth: implicitWidth
        implicitHeight: Style.rowHeight
        focusPolicy: Qt.TabFocus
    }

    padding: Style.padding

    RowLayout {
        spacing: Style.gap

        Dropdown {
            Layout.fillWidth: true
            text: qsTr("Kind of bot")
            tip: text
            choices: root.bots.kinds
            chosen: root.bots.kind
            onPicked: choice => {
                root.bots.kind = choice;
                if (root.bots.played > 0)
                    root.bots.start(false);
            }
        }
        SmallButton {
            visible: root.bots.played > 0 && !root.bots.running && !root.bots.outdated
            text: qsTr("More")
            tip: qsTr("Play more matches, to narrow the margin of error")
            onClicked: root.bots.playMore()
        }
        SmallButton {
            text: root.bots.running ? qsTr("Stop") : qsTr("Test")
            onClicked: root.bots.running ? root.bots.stop() : root.bots.start(false)
        }
    }
    ProgressBar {
        visible: root.bots.running || root.bots.recording.running
        value: root.bots.recording.running ? root.bots.recording.progress : root.bots.progress
    }
    Note {
        text: root.bots.played > 0 ? root.bots.summary : qsTr("Bots play the level for a few seconds, one on each start. You see how often each start wins, how long it takes, where lives are lost, and which medals would fit.")
        lineHeight: 1.2
    }
    Note {
        text: root.bots.outdated ? qsTr("The level has changed since this test began.") : ""
        warns: true
    }

    ColumnLayout {
        visible: root.bots.played > 0
        spacing: Style.gap

        Title {
            text: rates.count > 1 ? qsTr("Wins by start, with 95% margin") : qsTr("Cleared, with 95% margin")
        }
        Each {
            id: rates
            model: root.bots.rates

            WinRateRow {}
        }

        RowLayout {
            Layout.topMargin: Style.gap

            Caption {
                Layout.fillWidth: true
                text: qsTr("Heat map")
                font.weight: Font.Bold
            }
            Dropdown {
                implicitWidth: 0.7 * Style.sideWidth
                text: qsTr("Heat map")
                choices: [qsTr("Deaths"), qsTr("Traffic"), qsTr("None")]
                chosen: root.bots.heat
                onPicked: choice => root.bots.heat = choice
            }
        }
        HeatScale {
            visible: root.bots.heat !== BotTrialModel.None
            peak: root.bots.heatPeak
        }

        Title {
            text: qsTr("Suggested medals")
        }
        RowLayout {
            spacing: Style.gap

            Note {
                text: root.bots.medalAdvice || (root.bots.asInPlay ? qsTr("None, since the bots did too badly.") : qsTr("They need whole matches, with the seats that Play gives."))
                color: root.bots.medalAdvice ? Style.text : Style.muted
                lineHeight: 1.2
            }
            SmallButton {
                visible: root.bots.medalAdvice !== ""
                enabled: !root.bots.hasAdvisedMedals
                text: root.bots.hasAdvisedMedals ? qsTr("In use") : qsTr("Use these")
                onClicked: root.bots.takeMedals()
            }
            SmallButton {
                visible: !root.bots.asInPlay
                text: qsTr("Play those")
                onClicked: root.bots.start(true)
            }
        }

        Title {
            text: qsTr("Watch a match")
        }
        ScrollList {
            id: matches
            implicitHeight: Math.min(count, 7) * Style.rowHeight
            model: root.bots.matches

            delegate: ListRow {
                required property int index
                required property string outcome
                required property string duration

                width: matches.width
                text: `${index + 1}.  ${outcome}`
                detail: duration
                glyph: "play"
                onClicked: root.bots.watch(index)
            }
        }
    }
}
