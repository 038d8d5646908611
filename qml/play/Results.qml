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

    sheetWidth: 2.125 * Style.formWidth
    interrupts: true
    deafTime: hud.abandoned ? 0 : Style.reactionTime
    Keys.onEscapePressed: play.leave()

    RowLayout {
        Layout.bottomMargin: Style.padding
        spacing: Style.margin

        ScrollColumn {
            Layout.preferredWidth: Style.formWidth

            Heading {
                Layout.fillWidth: true
                text: root.hud.verdict
            }
            Paragraph {
                visible: root.hud.seatCount === 1 && text !== ""
                text: root.hud.death
                color: Style.text
                font.pixelSize: Style.leadText
            }
            Paragraph {
                text: root.play.isRecord ? qsTr("A new record!") : root.hud.helped ? qsTr("Played with help, so it sets no record.") : Format.fill(qsTr("%1 · %2"), root.hud.levelName, root.hud.clock)
                color: root.play.isRecord ? Style.accent : Style.muted
            }
            Heading {
                visible: root.hud.seatCount === 1 && text !== ""
                text: root.hud.result
                color: Style.accent
                font.pixelSize: root.hud.ranksTime ? Style.barHeight : Style.giantText
            }
            GoalBar {
                Layout.preferredHeight: Style.barHeight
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
                rowHeight: Style.controlHeight - Style.tight
                hud: root.hud
                showsDeaths: true
            }
        }

        ColumnLayout {
            Layout.preferredWidth: Style.formWidth
            spacing: Style.gap

            Caption {
                Layout.preferredHeight: Style.rowHeight
                leftPadding: Style.gap
                text: root.hud.ranksTime ? qsTr("Best times") : qsTr("Best scores")
                font.weight: Font.Bold
            }
            ScoreTable {
                scores: root.play.scores
            }
            SmallCaption {
                leftPadding: Style.gap
                topPadding: Style.gap
                visible: root.play.scores.freshSeats.length > 0
                text: qsTr("Saved under this name")
            }
            GridLayout {
                columns: root.play.scores.freshSeats.length > 1 ? 2 : 1
                rowSpacing: Style.tight

                Repeater {
                    model: root.play.scores.freshSeats

                    RowLayout {
                        id: entry

                        required property int modelData

                        spacing: Style.gap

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
