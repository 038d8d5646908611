import Coil
import QtQuick

Rectangle {
    color: Style.panel
    radius: Style.panelRadius
    border.color: Style.line
}
