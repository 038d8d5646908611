import Coil
import QtQuick

// Full while frames go out, and hollow otherwise.
Rectangle {
    required property LedModel led

    implicitWidth: Style.gap + Style.tight
    implicitHeight: implicitWidth
    radius: width / 2
    color: led.status.isWell ? Style.good : "transparent"
    border.color: led.status.isWell ? Style.good : led.started ? Style.accent : Style.muted
    border.width: Style.stroke
}
