import Coil
import QtQuick

// A seat's number on its colour.
Rectangle {
    id: root

    required property int seat

    width: Theme.margin
    height: width
    radius: Theme.radius
    color: Liveries.colourOf(seat)

    Caption {
        anchors.centerIn: parent
        text: root.seat + 1
        color: Theme.ink
        font.pixelSize: Theme.smallText
        font.weight: Font.Bold
    }
}
