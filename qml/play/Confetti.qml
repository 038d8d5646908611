pragma ComponentBehavior: Bound
import Coil
import QtQuick

// It is shot up once from both lower corners, and flutters down. Reduced motion gets a steady golden frame.
Item {
    id: root

    property real seconds
    readonly property real lastSecond: 4.5

    // From 0 to 1, and evenly scattered over the pieces.
    function scattered(piece: int, step: real): real {
        return piece * step % 1;
    }

    clip: true

    NumberAnimation on seconds {
        running: !Style.reducedMotion
        from: 0
        to: root.lastSecond
        duration: 1000 * root.lastSecond
    }

    Rectangle {
        anchors.fill: parent
        visible: Style.reducedMotion
        color: "transparent"
        radius: Style.panelRadius
        border.color: Style.accent
        border.width: Style.tight
    }

    Each {
        model: Style.reducedMotion || root.seconds >= root.lastSecond ? 0 : 96

        Rectangle {
            required property int index
            readonly property real age: Math.max(root.seconds - 0.25 * (index % 3), 0)
            readonly property real flown: 1 - Math.exp(-3 * age)
            readonly property real across: flown * (0.05 + 0.7 * root.scattered(index, 0.7549)) + 0.01 * Math.sin(4 * age + index)

            x: root.width * (index % 2 ? 1 - across : across)
            y: root.height * (1.03 - flown * (0.55 + 0.65 * root.scattered(index, 0.5698)) + 0.07 * age * age)
            width: Style.gap + Style.tight
            height: Style.gap * (0.25 + Math.abs(Math.sin(5 * age + index)))
            rotation: 47 * index + 140 * age
            color: SeatPalette.colourAt(index % 7)
        }
    }
}
