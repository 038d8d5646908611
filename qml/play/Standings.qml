pragma ComponentBehavior: Bound
import Coil
import QtQuick
import QtQuick.Layouts

// Each seat, best first, with its score, its lives and the rounds that it has taken. Two columns leave the names out.
GridLayout {
    id: root

    required property HudModel hud
    property int rowHeight: Style.controlHeight
    property bool showsDeaths: false
    property bool showsAbilities: false
    // Where seats can be chosen, the chosen one stands out. Otherwise the people do.
    property bool choosable: false
    property int chosenSeat: -1
    signal chosen(int seat)

    columns: 1
    columnSpacing: 0
    rowSpacing: choosable ? 0 : Style.tight

    Each {
        model: root.hud.standings

        Pressable {
            id: row

            required property int seat
            required property string name
            required property bool isPerson
            required property bool alive
            required property int score
            required property int best
            required property int wins
            required property int lives
            required property string death
            required property string goalProgress
            required property int team
            required property string teamScore
            readonly property bool lit: root.choosable ? seat === root.chosenSeat : isPerson
            readonly property string rounds: root.hud.roundsToWin > 7 ? qsTr("%1 / %2").arg(wins).arg(root.hud.roundsToWin) : "●".repeat(wins) + "○".repeat(Math.max(0, root.hud.roundsToWin - wins))

            Layout.fillWidth: true
            implicitWidth: Style.thumbnailWidth
            implicitHeight: root.rowHeight
            horizontalPadding: Style.gap
            enabled: root.choosable
            focusPolicy: Qt.NoFocus
            tip: root.choosable ? qsTr("Follow %1 (F)").arg(name) : ""
            role: root.choosable ? Accessible.RadioButton : Accessible.ListItem
            marked: root.choosable && lit
            Accessible.name: qsTr("%1, %n points", "", Math.max(score, 0)).arg(name)
            onClicked: root.chosen(seat)

            background: Rectangle {
                radius: Style.radius
                color: row.lit ? Style.raised : Style.panel
                visible: row.lit || (row.enabled && row.hovered)
            }
            contentItem: RowLayout {
                spacing: Style.gap

                SeatBadge {
                    hud: root.hud
                    seat: row.seat
                    opacity: row.alive ? 1 : Style.dimmed
                }
                TeamBadge {
                    team: row.team
                }
                ColumnLayout {
                    Layout.fillHeight: false
                    visible: root.columns === 1
                    spacing: 0

                    Caption {
                        Layout.fillWidth: true
                        text: row.name
                        color: row.lit ? Style.text : Style.muted
                    }
                    RowLayout {
                        spacing: Style.tight

                        Lives {
                            hud: root.hud
                            lives: row.lives
                            size: Style.smallText
                        }
                        AbilityChips {
                            visible: root.showsAbilities
                            hud: root.hud
                            seat: row.seat
                            size: Style.padding
                            showsButtons: false
                        }
                        SmallCaption {
                            visible: text !== ""
                            text: row.goalProgress || (row.best > 0 ? qsTr("best %1").arg(row.best) : row.rounds || row.teamScore)
                            color: row.wins > 0 ? Style.accent : Style.muted
                        }
                        SmallCaption {
                            Layout.fillWidth: true
                            visible: root.showsDeaths && text !== ""
                            text: row.death
                        }
                    }
                }
                Caption {
                    Layout.fillWidth: root.columns > 1
                    text: row.score
                    elide: Text.ElideNone
                    font.weight: Font.Bold
                }
            }
        }
    }
}
