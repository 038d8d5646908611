import Coil
import QtQuick

Rectangle {
    color: Theme.panel
    radius: Theme.panelRadius
    border.color: Theme.line
}
