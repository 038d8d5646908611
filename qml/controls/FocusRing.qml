import Coil
import QtQuick

Rectangle {
    anchors.fill: parent
    color: "transparent"
    radius: Style.radius
    border.color: Style.accent
    border.width: Style.stroke
}
