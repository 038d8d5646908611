import Coil
import QtQuick

Rectangle {
    id: root

    // Such as "Ctrl+S".
    required property string keys

    implicitWidth: Math.max(implicitHeight, label.implicitWidth + Style.padding)
    implicitHeight: Style.margin
    radius: Style.tight
    color: Style.hovered

    Caption {
        id: label
        anchors.centerIn: parent
        text: Format.keys(root.keys)
        font.pixelSize: Style.smallText
    }
}
