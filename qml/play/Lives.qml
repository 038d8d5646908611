pragma ComponentBehavior: Bound
import Coil
import QtQuick
import QtQuick.Layouts

// An icon for each life, small and dim once it is lost. Many lives are one icon and their number.
RowLayout {
    id: root

    required property HudModel hud
    required property int lives
    property int size: Style.iconSize
    readonly property bool many: hud.mostLives > 5

    Layout.fillWidth: false
    visible: hud.mostLives > 0
    spacing: 0
    Accessible.role: Accessible.StaticText
    Accessible.name: qsTr("Lives: %1").arg(lives)

    Each {
        model: root.many ? 1 : root.hud.mostLives

        Icon {
            required property int index

            glyph: root.hud.lifeGlyph
            size: root.size
            opacity: index < root.lives ? 1 : Style.dimmed
            scale: index < root.lives ? 1 : 0.55

            Behavior on scale {
                NumberAnimation {
                    duration: Style.gentle
                }
            }
        }
    }
    Caption {
        visible: root.many
        text: qsTr("×%1").arg(root.lives)
        font.pixelSize: Math.min(root.size, Style.leadText)
        font.weight: Font.Bold
    }
}
