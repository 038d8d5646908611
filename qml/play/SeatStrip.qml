pragma ComponentBehavior: Bound
import Coil
import QtQuick
import QtQuick.Layouts

// Above one of several views: whose it is, and their abilities.
Item {
    id: root

    required property HudModel hud
    required property int seat

    RowLayout {
        anchors.fill: parent
        spacing: Style.gap

        SeatBadge {
            hud: root.hud
            seat: root.seat
        }
        Repeater {
            model: root.hud.standings

            Caption {
                required property int seat
                required property string name

                Layout.fillWidth: true
                visible: seat === root.seat
                text: name
                color: Style.muted
            }
        }
        AbilityChips {
            hud: root.hud
            seat: root.seat
        }
    }
    Rectangle {
        anchors.bottom: parent.bottom
        width: parent.width
        height: Style.stroke
        color: SeatPalette.colourAt(root.hud.colours[root.seat] ?? root.seat)
    }
}
