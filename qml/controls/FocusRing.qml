import Coil
import QtQuick

Rectangle {
    anchors.fill: parent
    color: "transparent"
    radius: Theme.radius
    border.color: Theme.accent
    border.width: Theme.stroke
}
