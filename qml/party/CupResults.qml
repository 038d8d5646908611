pragma ComponentBehavior: Bound
import Coil
import QtQuick
import QtQuick.Layouts

// In place of the results, after each match of a cup: its table, and at the end a podium beside that.
Sheet {
    id: root

    required property PlayModel play
    readonly property CupModel cup: play.cup

    docked: true
    sheetWidth: Style.resultsWidth - 2 * Style.margin - Style.gap
    interrupts: true
    deafTime: play.hud.abandoned ? 0 : Style.reactionTime
    Accessible.name: cup.headline
    Keys.onEscapePressed: play.leave()

    beside: When {
        holds: root.cup.over

        Podium {
            anchors.fill: parent
            cup: root.cup
        }
    }

    ScrollColumn {
        Layout.bottomMargin: Style.gap

        Paragraph {
            text: root.cup.headline
            color: root.cup.over ? Style.accent : Style.text
            font.pixelSize: Style.titleText
            font.weight: Font.Bold
            Accessible.role: Accessible.Heading
            Accessible.name: text
        }
        Paragraph {
            text: root.play.hud.abandoned ? qsTr("A match that is ended early gives no points.") : Format.fill(qsTr("%1: %2"), root.play.hud.title, root.play.hud.verdict)
        }
        Each {
            model: root.cup.table

            RowLayout {
                id: row

                required property int index
                required property string name
                required property int colour
                required property int team
                required property int points
                required property int gained

                Layout.preferredHeight: Style.rowHeight
                spacing: Style.gap
                Accessible.role: Accessible.ListItem
                Accessible.name: qsTr("%1, %n points", "", points).arg(name)

                SeatBadge {
                    seat: row.index
                    color: SeatPalette.colourAt(row.colour)
                }
                TeamBadge {
                    team: row.team
                }
                Caption {
                    Layout.fillWidth: true
                    text: row.name
                    color: Style.text
                }
                Caption {
                    visible: row.gained > 0 && !root.play.hud.abandoned
                    text: qsTr("+%1").arg(row.gained)
                    color: Style.good
                }
                Caption {
                    Layout.preferredWidth: Style.controlHeight
                    text: row.points
                    color: Style.text
                    font.pixelSize: Style.leadText
                    font.weight: Font.Bold
                    horizontalAlignment: Text.AlignRight
                }
            }
        }
    }

    PushButton {
        text: root.cup.over ? qsTr("Another cup") : qsTr("Next: %1").arg(root.cup.nextMode)
        shortcut: qsTr("Enter")
        primary: true
        focus: true
        onClicked: root.play.perform(Command.Restart)
    }
    PushButton {
        text: root.cup.over ? root.play.exitText : qsTr("Leave the cup")
        shortcut: qsTr("Esc")
        onClicked: root.play.leave()
    }
}
