import Coil
import QtQuick

// A seat's number on its colour.
Rectangle {
    id: root

    required property int seat
    // Of the match that gave the seat its colour. Without one, it has that of its number.
    property HudModel hud

    implicitWidth: Style.margin
    implicitHeight: Style.margin
    radius: Style.radius
    color: SeatPalette.sample(hud?.colours[seat] ?? seat, Style.colourBlind)

    SmallCaption {
        anchors.centerIn: parent
        text: root.seat + 1
        color: Style.ink
        font.weight: Font.Bold
    }
}
