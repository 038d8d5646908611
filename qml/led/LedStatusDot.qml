import Coil
import QtQuick

// Full while frames go out, and hollow otherwise.
Rectangle {
    required property LedModel led

    implicitWidth: Theme.gap + Theme.tight
    implicitHeight: implicitWidth
    radius: width / 2
    color: led.status.isWell ? Theme.good : "transparent"
    border.color: led.status.isWell ? Theme.good : led.started ? Theme.accent : Theme.muted
    border.width: Theme.stroke
}
