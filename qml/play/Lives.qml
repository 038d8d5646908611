pragma ComponentBehavior: Bound
import Coil
import QtQuick

// An icon for each life, small and dim once it is lost. Many lives are shown as a few.
Row {
    id: root

    required property Gauges gauges
    required property int lives
    property int size: Theme.iconSize

    Accessible.role: Accessible.StaticText
    Accessible.name: qsTr("Lives: %1").arg(lives)

    Repeater {
        model: Math.min(root.gauges.mostLives, 5)

        Icon {
            required property int index

            glyph: root.gauges.lifeGlyph
            size: root.size
            opacity: index < root.lives ? 1 : Theme.dimmed
            scale: index < root.lives ? 1 : 0.55

            Behavior on scale {
                NumberAnimation {
                    duration: Theme.gentle
                }
            }
        }
    }
}
