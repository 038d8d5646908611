pragma ComponentBehavior: Bound
import Coil
import QtQuick
import QtQuick.Layouts

// The countdown, the goal and each person's controls.
Card {
    id: root

    required property PlayModel play

    RowLayout {
        spacing: Theme.gap

        Heading {
            Layout.preferredWidth: Theme.barHeight
            visible: root.play.count > 0
            text: root.play.count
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
        ColumnLayout {
            spacing: Theme.gap

            Paragraph {
                Layout.maximumWidth: 2 * Theme.formWidth
                text: root.play.hud.goal
                color: Theme.text
                font.pixelSize: Theme.leadText
            }
            GridLayout {
                Layout.fillWidth: false
                columns: 2
                columnSpacing: Theme.margin
                rowSpacing: Theme.tight

                Repeater {
                    model: root.play.hints

                    RowLayout {
                        id: hint

                        required property int seat
                        required property list<string> keys
                        required property string meaning

                        Layout.fillWidth: false
                        spacing: Theme.tight

                        SeatBadge {
                            hud: root.play.hud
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
