import Coil
import QtQuick

// Something went wrong. It stays until it is dismissed.
Panel {
    id: root

    property alias text: message.text
    signal dismissed

    width: 2 * Theme.formWidth
    height: Math.max(message.height, Theme.controlHeight) + 2 * Theme.padding
    border.color: Theme.accent
    Accessible.role: Accessible.AlertMessage
    Accessible.name: text

    Caption {
        id: message
        x: Theme.margin
        anchors.verticalCenter: parent.verticalCenter
        width: dismiss.x - x - Theme.padding
        wrapMode: Text.Wrap
    }
    PushButton {
        id: dismiss
        anchors.right: parent.right
        anchors.rightMargin: Theme.padding
        anchors.verticalCenter: parent.verticalCenter
        text: qsTr("Dismiss")
        focusPolicy: Qt.NoFocus
        onClicked: root.dismissed()
    }
}
