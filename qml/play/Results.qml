pragma ComponentBehavior: Bound
import Coil
import QtQuick
import QtQuick.Layouts

Sheet {
    id: root

    required property PlayModel play
    required property string restartHint
    readonly property HudModel hud: play.hud
    readonly property Item primary: play.hasNext ? next : again

    sheetWidth: 2.125 * Theme.formWidth
    interrupts: true
    deafTime: hud.abandoned ? 0 : Theme.reactionTime
    Keys.onEscapePressed: play.leave()

    RowLayout {
        Layout.bottomMargin: Theme.padding
        spacing: Theme.margin

        ScrollColumn {
            Layout.preferredWidth: Theme.formWidth

            Heading {
                Layout.fillWidth: true
                text: root.hud.verdict
            }
            Paragraph {
                visible: root.hud.seatCount === 1 && text !== ""
                text: root.hud.death
                color: Theme.text
                font.pixelSize: Theme.leadText
            }
            Paragraph {
                text: root.play.isRecord ? qsTr("A new record!") : root.hud.helped ? qsTr("Played with help, so it sets no record.") : Format.fill(qsTr("%1 · %2"), root.hud.levelName, root.hud.clock)
                color: root.play.isRecord ? Theme.accent : Theme.muted
            }
            Heading {
                visible: root.hud.seatCount === 1 && text !== ""
                text: root.hud.result
                color: Theme.accent
                font.pixelSize: root.hud.ranksTime ? Theme.barHeight : Theme.giantText
            }
            GoalBar {
                Layout.preferredHeight: Theme.barHeight
                visible: root.hud.target > 0
                hud: root.hud
                showsScore: false
            }
            ProgressBar {
                visible: root.hud.target > 0
                value: root.hud.progress / Math.max(root.hud.target, 1)
            }
            Standings {
                Layout.fillWidth: true
                visible: root.hud.seatCount > 1
                rowHeight: Theme.controlHeight - Theme.tight
                hud: root.hud
                showsDeaths: true
            }
        }

        ColumnLayout {
            Layout.preferredWidth: Theme.formWidth
            spacing: Theme.gap

            Caption {
                Layout.preferredHeight: Theme.rowHeight
                leftPadding: Theme.gap
                text: root.hud.ranksTime ? qsTr("Best times") : qsTr("Best scores")
                font.weight: Font.Bold
            }
            ScoreTable {
                scores: root.play.scores
            }
            SmallCaption {
                leftPadding: Theme.gap
                topPadding: Theme.gap
                visible: root.play.scores.freshSeats.length > 0
                text: qsTr("Saved under this name")
            }
            GridLayout {
                columns: root.play.scores.freshSeats.length > 1 ? 2 : 1
                rowSpacing: Theme.tight

                Repeater {
                    model: root.play.scores.freshSeats

                    RowLayout {
                        id: entry

                        required property int modelData

                        spacing: Theme.gap

                        SeatBadge {
                            hud: root.hud
                            seat: entry.modelData
                        }
                        NameField {
                            Layout.fillWidth: true
                            text: root.play.nameOf(entry.modelData)
                            onTextEdited: root.play.rename(entry.modelData, text)
                            Keys.onReturnPressed: root.primary.forceActiveFocus()
                            Keys.onEscapePressed: root.primary.forceActiveFocus()
                        }
                    }
                }
            }
        }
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
        spacing: Theme.gap

        PushButton {
            id: again
            text: qsTr("Play again")
            shortcut: root.restartHint
            primary: !root.play.hasNext
            focus: primary
            onClicked: root.play.perform(Command.Restart)
        }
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
