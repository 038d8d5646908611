pragma ComponentBehavior: Bound
import Coil
import QtQuick

// Each seat with its score, and the rounds that it has taken.
Column {
    id: root

    required property HudModel hud
    required property Gauges gauges
    property int rowHeight: Theme.controlHeight + Theme.gap

    spacing: Theme.tight

    Repeater {
        model: root.hud.standings

        Item {
            id: row

            required property int seat
            required property string name
            required property bool isPerson
            required property bool alive
            required property int score
            required property int best
            required property int wins
            required property int lives

            width: root.width
            height: root.rowHeight
            Accessible.role: Accessible.ListItem
            Accessible.name: Format.fill(qsTr("%1, %2 points"), name, score)

            Rectangle {
                anchors.fill: parent
                radius: Theme.radius
                color: Theme.raised
                visible: row.isPerson
            }
            SeatBadge {
                id: badge
                x: Theme.gap
                anchors.verticalCenter: parent.verticalCenter
                seat: row.seat
                opacity: row.alive ? 1 : Theme.dimmed
            }
            Column {
                anchors.left: badge.right
                anchors.right: points.left
                anchors.margins: Theme.gap
                anchors.verticalCenter: parent.verticalCenter

                Caption {
                    width: parent.width
                    text: row.name
                    color: row.isPerson ? Theme.text : Theme.muted
                }
                Caption {
                    visible: text !== ""
                    text: row.best > 0 ? qsTr("best %1").arg(row.best) : "●".repeat(row.wins) + "○".repeat(Math.max(0, Math.min(root.hud.roundsToWin, 7) - row.wins))
                    color: row.wins > 0 ? Theme.accent : Theme.muted
                    font.pixelSize: Theme.smallText
                }
                Lives {
                    gauges: root.gauges
                    lives: row.lives
                    size: Theme.smallText
                }
            }
            Caption {
                id: points
                anchors.right: parent.right
                anchors.rightMargin: Theme.gap
                height: parent.height
                text: row.score
                font.weight: Font.Bold
            }
        }
    }
}
