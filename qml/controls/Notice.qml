import Coil
import QtQuick
import QtQuick.Layouts

// Something went wrong. It stays until it is dismissed.
Card {
    id: root

    property alias text: message.text
    signal dismissed

    width: 2 * Theme.formWidth
    border.color: Theme.accent
    Accessible.role: Accessible.AlertMessage
    Accessible.name: text
    Component.onCompleted: TapGuard.protect(root, true)

    RowLayout {
        spacing: Theme.padding

        Paragraph {
            id: message
            leftPadding: Theme.gap
            color: Theme.text
        }
        BarButton {
            text: qsTr("Dismiss")
            focusPolicy: Qt.NoFocus
            onClicked: root.dismissed()
        }
    }
}
