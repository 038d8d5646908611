pragma ComponentBehavior: Bound
import Coil
import QtQuick
import QtQuick.Layouts

// A panel at the right edge. Beside it the views show the fatal moment again, or a celebration.
Sheet {
    id: root

    required property PlayModel play
    required property string restartHint
    readonly property HudModel hud: play.hud
    readonly property ResultsModel results: play.results
    readonly property Item primary: play.hasNext ? next : again
    // From 0 to 1, as the score is counted up.
    property real counted

    docked: true
    sheetWidth: Style.resultsWidth - 2 * Style.margin - Style.gap
    interrupts: true
    deafTime: hud.abandoned ? 0 : Style.reactionTime
    Accessible.name: qsTr("Results")
    Keys.onEscapePressed: play.leave()
    Component.onCompleted: play.showResults()

    NumberAnimation on counted {
        from: 0
        to: 1
        duration: Style.countingTime
        easing.type: Easing.OutCubic
    }

    beside: [
        PushButton {
            anchors.horizontalCenter: parent.horizontalCenter
            anchors.bottom: parent.bottom
            anchors.bottomMargin: root.hud.hasSigns ? Style.barHeight : Style.padding
            visible: root.play.hasFatalMoment && root.results.totalTime === ""
            focusPolicy: Qt.TabFocus
            text: root.hud.death ? Format.fill(qsTr("Slow motion: %1"), root.hud.death) : qsTr("Slow motion")
            tip: qsTr("See it again")
            onClicked: root.play.showFatalMoment()
        },
        When {
            holds: root.results.totalTime !== ""

            CampaignEnding {
                anchors.centerIn: parent
                width: Math.min(1.5 * Style.formWidth, parent.width - 2 * Style.padding)
                height: Math.min(implicitHeight, parent.height - 2 * Style.padding)
                results: root.results
            }
        },
        When {
            holds: root.results.isWon || root.results.isNewMedal || root.results.totalTime !== ""

            Confetti {
                anchors.fill: parent
                z: 1
            }
        }
    ]

    ScrollColumn {
        Layout.bottomMargin: Style.gap

        RowLayout {
            spacing: Style.gap

            ColumnLayout {
                spacing: 0

                Paragraph {
                    text: root.hud.verdict
                    color: root.results.isWon ? Style.accent : Style.text
                    font.pixelSize: Style.titleText
                    font.weight: Font.Bold
                    Accessible.role: Accessible.Heading
                    Accessible.name: text
                }
                Paragraph {
                    visible: root.hud.seatCount === 1 && text !== ""
                    text: root.hud.death
                    color: Style.text
                }
                Paragraph {
                    text: root.play.isRecord ? qsTr("A new record!") : root.hud.helped ? qsTr("Played with help, so it sets no record.") : Format.fill(qsTr("%1 · %2"), root.hud.levelName, root.hud.clock)
                    color: root.play.isRecord ? Style.accent : Style.muted
                }
            }
            Heading {
                Layout.alignment: Qt.AlignTop
                visible: root.hud.seatCount === 1 && root.hud.result !== ""
                text: root.counted < 1 ? root.results.countedTo(root.counted) : root.hud.result
                color: Style.accent
                elide: Text.ElideNone
                font.pixelSize: root.hud.result.length > 3 ? Style.titleText : Style.barHeight
                Accessible.name: root.hud.result
            }
        }
        GoalBar {
            Layout.preferredHeight: Style.controlHeight
            visible: !root.results.isWon && (root.hud.target > 0 || root.hud.goalProgress !== "")
            hud: root.hud
            showsScore: false
        }
        MedalAward {
            results: root.results
            revealed: root.counted >= 1
        }
        PushButton {
            readonly property bool worn: root.play.skins.worn[0] === root.results.unlockedSkin

            visible: root.results.unlockedSkin > 0
            text: (worn ? qsTr("You now wear the %1 skin") : qsTr("New skin: %1. Wear it")).arg(root.results.unlockedTitle)
            onClicked: root.play.skins.wear(0, root.results.unlockedSkin)
        }
        Statistics {
            results: root.results
        }
        Standings {
            Layout.fillWidth: true
            visible: root.hud.seatCount > 1
            rowHeight: Style.controlHeight - Style.tight
            hud: root.hud
            showsDeaths: true
        }
        ScoreNames {
            play: root.play
            onFinished: root.primary.forceActiveFocus()
        }
        Caption {
            topPadding: Style.gap
            text: root.hud.ranksTime ? qsTr("Best times") : qsTr("Best scores")
            font.weight: Font.Bold
        }
        ScoreTable {
            scores: root.play.scores
            emptyAdvice: root.hud.helped || !root.hud.hasPeople ? qsTr("Nothing here yet. Play without help to set the first record.") : qsTr("Nothing here yet. The first medal sets the first record.")
        }
    }

    DailyShare {
        visible: daily.ready
        daily: root.play.daily
    }
    PushButton {
        id: next
        visible: root.play.hasNext
        text: qsTr("Next level")
        shortcut: qsTr("Enter")
        primary: true
        focus: root.play.hasNext
        onClicked: root.play.nextRequested()
    }
    RowLayout {
        spacing: Style.gap

        PushButton {
            id: again
            text: qsTr("Play again")
            shortcut: root.restartHint
            primary: !root.play.hasNext
            focus: primary
            onClicked: root.play.perform(Command.Restart)
        }
        PushButton {
            visible: root.hud.seatCount === 1 && root.hud.hasPeople && root.play.scores.bestReplay !== ""
            text: qsTr("Race the best")
            tip: qsTr("Play again beside a ghost of the best run")
            onClicked: root.play.raceBest()
        }
    }
    RowLayout {
        spacing: Style.gap

        PushButton {
            visible: root.play.replay !== ""
            text: qsTr("Watch")
            tip: qsTr("Open the replay of this match")
            onClicked: root.play.scores.watch(root.play.replay)
        }
        PushButton {
            text: root.play.exitText
            shortcut: qsTr("Esc")
            onClicked: root.play.leave()
        }
    }
}
