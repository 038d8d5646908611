pragma ComponentBehavior: Bound
import Coil
import QtQuick
import QtQuick.Layouts

// The countdown, the goal and each person's controls.
Card {
    id: root

    required property PlayModel play

    RowLayout {
        spacing: Style.gap

        Heading {
            Layout.preferredWidth: Style.barHeight
            visible: root.play.count > 0
            text: root.play.count
            color: Style.accent
            font.pixelSize: Style.barHeight
            horizontalAlignment: Text.AlignHCenter
            onTextChanged: pop.restart()

            NumberAnimation on scale {
                id: pop
                from: 1.5
                to: 1
                duration: Style.gentle
                easing.type: Easing.OutCubic
            }
        }
        ColumnLayout {
            spacing: Style.gap

            Paragraph {
                Layout.maximumWidth: 1.5 * Style.formWidth
                text: root.play.hud.goal
                color: Style.text
                font.pixelSize: Style.leadText
            }
            Paragraph {
                Layout.maximumWidth: 1.5 * Style.formWidth
                maximumLineCount: root.play.hud.seatCount > 1 ? 2 : 6
                text: root.play.hud.description
            }
            Paragraph {
                Layout.maximumWidth: 1.5 * Style.formWidth
                text: [root.play.hud.medals, root.play.hud.author && qsTr("By %1").arg(root.play.hud.author)].filter(Boolean).join(" · ")
                font.pixelSize: Style.smallText
            }
            GridLayout {
                Layout.fillWidth: false
                columns: 2
                columnSpacing: Style.margin
                rowSpacing: Style.tight

                Repeater {
                    model: root.play.hints

                    RowLayout {
                        id: hint

                        required property int seat
                        required property list<string> keys
                        required property string meaning

                        Layout.fillWidth: false
                        spacing: Style.tight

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
                            leftPadding: Style.tight
                            text: hint.meaning
                            color: Style.muted
                        }
                    }
                }
            }
        }
    }
}
