pragma ComponentBehavior: Bound
import Coil
import QtQuick

// Pins that point to what is out of sight: a drop with eyes for a snake, and a smaller one with a white centre for food.
Item {
    id: root

    property alias viewpoint: pointers.viewpoint

    Pointers {
        id: pointers
    }
    Each {
        model: pointers.rows

        Rectangle {
            id: pin

            required property point pixel
            required property real degrees
            required property color colour
            required property bool isSnake
            required property real nearness

            x: pixel.x - width / 2
            y: pixel.y - height / 2
            width: Style.padding
            height: width
            radius: width / 2
            color: colour
            scale: ((isSnake ? 0.8 : 0.65) + 0.35 * nearness) * (Math.min(root.width, root.height) < Style.formWidth ? 0.7 : 1)
            rotation: degrees - 45

            // Its tip is the bottom right corner.
            Rectangle {
                anchors.right: parent.right
                anchors.bottom: parent.bottom
                width: pin.radius
                height: width
                color: pin.colour
                antialiasing: true
            }
            Each {
                model: pin.isSnake ? 2 : 1

                Rectangle {
                    required property int index

                    x: pin.isSnake ? pin.radius + (index - 0.75) * 1.25 * width : width / 2
                    y: pin.isSnake ? pin.radius + (0.25 - index) * 1.25 * width : width / 2
                    width: pin.isSnake ? Style.tight : Style.gap
                    height: width
                    radius: width / 2
                    color: pin.isSnake ? Style.ink : Style.text
                }
            }
        }
    }
}
