pragma ComponentBehavior: Bound
import Coil
import QtQuick
import QtQuick.Layouts

// Above one of several views: whose it is, and their abilities.
Item {
    id: root

    required property HudModel hud
    required property int seat
    required property bool showsScore

    RowLayout {
        anchors.fill: parent
        anchors.rightMargin: Style.tight
        spacing: Style.tight

        SeatBadge {
            hud: root.hud
            seat: root.seat
        }
        Each {
            model: root.hud.standings

            RowLayout {
                id: row

                required property int seat
                required property string name
                required property int score
                required property int lives
                required property int team

                visible: seat === root.seat
                spacing: Style.tight

                TeamBadge {
                    team: row.team
                }
                FittedCaption {
                    Layout.fillWidth: true
                    Layout.fillHeight: true
                    text: row.name
                    color: Style.muted
                }
                Lives {
                    visible: root.showsScore && root.hud.mostLives > 0
                    hud: root.hud
                    lives: row.lives
                    size: Style.smallText
                }
                Tally {
                    visible: root.showsScore
                    label: row.name
                    text: row.score
                    size: Style.bodyText
                }
            }
        }
        AbilityChips {
            showsButtons: !root.showsScore && root.width > Style.cardWidth
            hud: root.hud
            seat: root.seat
        }
    }
    Rectangle {
        anchors.bottom: parent.bottom
        width: parent.width
        height: Style.stroke
        color: SeatPalette.colourAt(root.hud.colours[root.seat] ?? root.seat)
    }
}
