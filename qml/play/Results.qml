pragma ComponentBehavior: Bound
import Coil
import QtQuick

Sheet {
    id: root

    required property PlayModel play
    required property KeyBindings keys
    readonly property HudModel hud: play.hud
    readonly property Gauges gauges: play.gauges
    readonly property real half: (sheetWidth - Theme.margin) / 2
    readonly property Item primary: play.hasNext ? next : again

    sheetWidth: 2.125 * Theme.formWidth
    Keys.onEscapePressed: play.leave()

    Row {
        spacing: Theme.margin
        bottomPadding: Theme.padding

        Column {
            width: root.half
            spacing: Theme.gap

            Heading {
                width: parent.width
                text: root.hud.verdict
            }
            Caption {
                width: parent.width
                text: root.play.isRecord ? qsTr("A new record!") : root.hud.helped ? qsTr("Played with help, so it sets no record.") : qsTr("%1 · %2").arg(root.hud.levelName).arg(root.hud.clock)
                color: root.play.isRecord ? Theme.accent : Theme.muted
            }
            Heading {
                visible: root.hud.seatCount === 1 && text !== ""
                text: root.hud.result
                color: Theme.accent
                font.pixelSize: root.hud.ranksTime ? Theme.barHeight : Theme.giantText
            }
            GoalBar {
                height: Theme.barHeight
                visible: root.gauges.goal > 0
                gauges: root.gauges
                solo: root.hud.seatCount === 1
            }
            ProgressBar {
                width: parent.width
                visible: root.gauges.goal > 0
                value: root.gauges.progress / Math.max(root.gauges.goal, 1)
            }
            Standings {
                width: parent.width
                visible: root.hud.seatCount > 1
                rowHeight: Theme.controlHeight - Theme.tight
                hud: root.hud
                gauges: root.gauges
            }
        }

        Column {
            width: root.half
            spacing: Theme.gap

            Caption {
                height: Theme.rowHeight
                leftPadding: Theme.gap
                text: root.hud.ranksTime ? qsTr("Best times") : qsTr("Best scores")
                font.weight: Font.Bold
            }
            ScoreTable {
                width: parent.width
                scores: root.play.scores
            }
            Caption {
                leftPadding: Theme.gap
                topPadding: Theme.gap
                visible: root.play.scores.freshSeats.length > 0
                text: qsTr("Saved under this name")
                color: Theme.muted
                font.pixelSize: Theme.smallText
            }
            Grid {
                id: names
                columns: root.play.scores.freshSeats.length > 1 ? 2 : 1
                spacing: Theme.tight

                Repeater {
                    model: root.play.scores.freshSeats

                    Row {
                        id: entry

                        required property int modelData

                        spacing: Theme.gap

                        SeatBadge {
                            anchors.verticalCenter: parent.verticalCenter
                            seat: entry.modelData
                        }
                        NameField {
                            width: (root.half - names.spacing) / names.columns - x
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
        width: parent.width
        visible: root.play.hasNext
        text: qsTr("Next level")
        shortcut: qsTr("Enter")
        primary: true
        focus: root.play.hasNext
        onClicked: root.play.nextRequested()
    }
    Row {
        spacing: Theme.margin

        PushButton {
            id: again
            width: root.half
            text: qsTr("Play again")
            shortcut: root.keys.sharedLabel(Command.Restart)
            primary: !root.play.hasNext
            focus: primary
            onClicked: root.play.perform(Command.Restart)
        }
        PushButton {
            id: watch
            visible: root.play.replay !== ""
            text: qsTr("Watch")
            tip: qsTr("Open the replay of this match")
            onClicked: root.play.scores.watch(root.play.replay)
        }
        PushButton {
            width: root.half - (watch.visible ? watch.width + Theme.margin : 0)
            text: root.play.exitText
            shortcut: qsTr("Esc")
            onClicked: root.play.leave()
        }
    }
}
