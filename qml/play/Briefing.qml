pragma ComponentBehavior: Bound
import Coil
import QtQuick

// The countdown, the goal and each person's controls. It keeps to the edge, so the heads stay in sight.
Item {
    id: root

    required property PlayModel play

    Panel {
        anchors.horizontalCenter: parent.horizontalCenter
        anchors.bottom: parent.bottom
        anchors.bottomMargin: Theme.padding
        width: help.x + help.width + Theme.margin
        height: Math.max(help.height, Theme.barHeight) + 2 * Theme.padding

        Heading {
            id: count
            width: root.play.count > 0 ? Theme.giantText : Theme.margin
            height: parent.height
            text: root.play.count || ""
            color: Theme.accent
            font.pixelSize: Theme.barHeight
            horizontalAlignment: Text.AlignHCenter
            onTextChanged: pop.restart()

            NumberAnimation on scale {
                id: pop
                from: 1.5
                to: 1
                duration: Theme.gentle
                easing.type: Easing.OutCubic
            }
        }

        Column {
            id: help
            x: count.width
            anchors.verticalCenter: parent.verticalCenter
            spacing: Theme.gap

            Caption {
                text: root.play.hud.goal
                font.pixelSize: Theme.leadText
            }
            Grid {
                columns: 2
                columnSpacing: Theme.margin
                rowSpacing: Theme.tight

                Repeater {
                    model: root.play.hints

                    Row {
                        id: hint

                        required property int seat
                        required property list<string> keys
                        required property string meaning

                        spacing: Theme.tight

                        SeatBadge {
                            seat: hint.seat
                            visible: root.play.hud.seatCount > 1
                        }
                        Repeater {
                            model: hint.keys

                            KeyCap {
                                required property string modelData

                                text: modelData
                            }
                        }
                        Caption {
                            height: Theme.margin
                            leftPadding: Theme.tight
                            text: hint.meaning
                            color: Theme.muted
                        }
                    }
                }
            }
        }
    }
}
