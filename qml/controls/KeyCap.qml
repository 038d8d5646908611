import Coil
import QtQuick

Rectangle {
    property alias text: label.text

    implicitWidth: Math.max(implicitHeight, label.implicitWidth + Style.padding)
    implicitHeight: Style.margin
    radius: Style.tight
    color: Style.hovered

    Caption {
        id: label
        anchors.centerIn: parent
        font.pixelSize: Style.smallText
    }
}
