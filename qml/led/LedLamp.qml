import Coil
import QtQuick

// Full while frames go out, and hollow otherwise.
Rectangle {
    required property LedModel led

    width: Theme.gap + Theme.tight
    height: width
    radius: width / 2
    color: led.status.isWell ? Theme.good : "transparent"
    border.color: led.status.isWell ? Theme.good : led.started ? Theme.accent : Theme.muted
    border.width: Theme.stroke
}
