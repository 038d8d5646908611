import Coil
import QtQuick
import QtQuick.Layouts

// The countdown, the goal and each person's controls.
Card {
    id: root

    required property PlayModel play
    // Many views need the room more than the level's description and medals do.
    readonly property bool hasRoom: play.view.seats.length <= 4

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

            // It wraps at a width of its own, since the layout misses a height that changes as it is arranged.
            Item {
                implicitWidth: goal.width
                implicitHeight: goal.height

                Paragraph {
                    id: goal
                    width: Math.min(oneLine.advanceWidth + 1, (root.hasRoom ? 1.5 : 2) * Style.formWidth)
                    text: root.play.hud.goal
                    color: Style.text
                    font.pixelSize: root.hasRoom ? Style.leadText : Style.bodyText
                }
                TextMetrics {
                    id: oneLine
                    text: goal.text
                    font: goal.font
                }
            }
            Paragraph {
                Layout.maximumWidth: 1.5 * Style.formWidth
                visible: root.hasRoom && text !== ""
                maximumLineCount: root.play.hud.seatCount > 1 ? 2 : 6
                text: root.play.hud.description
            }
            Paragraph {
                Layout.maximumWidth: 1.5 * Style.formWidth
                visible: root.hasRoom && text !== ""
                text: root.play.hud.medals + (root.play.hud.medals && root.play.hud.author ? " · " : "") + (root.play.hud.author && qsTr("By %1").arg(root.play.hud.author))
                font.pixelSize: Style.smallText
            }
            ControlHints {
                columns: isTerse && root.play.view.seats.length > 4 ? 4 : isTerse || root.play.hud.seatCount === 1 ? 3 : 2
                play: root.play
            }
            Caption {
                visible: root.play.count === 0
                text: qsTr("Steer to start")
                color: Style.accent
                font.weight: Font.Bold
            }
        }
    }
}
