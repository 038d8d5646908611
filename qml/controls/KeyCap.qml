import Coil
import QtQuick

Rectangle {
    property alias text: label.text

    implicitWidth: Math.max(implicitHeight, label.implicitWidth + Theme.padding)
    implicitHeight: Theme.margin
    radius: Theme.tight
    color: Theme.hovered

    Caption {
        id: label
        anchors.centerIn: parent
        font.pixelSize: Theme.smallText
    }
}
