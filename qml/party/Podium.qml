pragma ComponentBehavior: Bound
import Coil
import QtQuick

// The first three of a cup, with the winner in the middle.
Rectangle {
    id: root

    required property CupModel cup
    readonly property real stepWidth: Math.min(Style.cardWidth, (width - 2 * Style.margin) / 3)

    color: Style.scrim

    Each {
        model: root.cup.table

        Column {
            id: step

            required property int index
            required property string name
            required property int colour
            required property int points

            x: (root.width - width) / 2 + (index === 1 ? -1 : index / 2) * root.stepWidth
            y: 0.8 * root.height - height
            width: root.stepWidth - Style.gap
            visible: index < 3
            spacing: Style.gap

            Image {
                anchors.horizontalCenter: parent.horizontalCenter
                source: "qrc:/icons/medal_%1.svg".arg(["gold", "silver"][step.index] ?? "bronze")
                sourceSize.width: Style.railWidth
                sourceSize.height: Style.railWidth
            }
            Caption {
                width: parent.width
                text: step.name
                color: Style.text
                font.pixelSize: Style.leadText
                font.weight: Font.Bold
                horizontalAlignment: Text.AlignHCenter
            }
            Rectangle {
                width: parent.width
                height: root.height * (0.36 - 0.1 * Math.min(step.index, 2))
                radius: Style.radius
                color: SeatPalette.colourAt(step.colour)

                Heading {
                    anchors.centerIn: parent
                    text: step.points
                    color: Style.ink
                }
            }
        }
    }
    Confetti {
        anchors.fill: parent
    }
}
