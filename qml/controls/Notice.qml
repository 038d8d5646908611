import Coil
import QtQuick
import QtQuick.Layouts

// Something went wrong. It stays until it is dismissed.
Card {
    id: root

    property alias text: message.text
    signal dismissed

    width: 2 * Style.formWidth
    border.color: Style.accent
    Accessible.role: Accessible.AlertMessage
    Accessible.name: text
    Component.onCompleted: TapGuard.protect(root, true)

    RowLayout {
        spacing: Style.padding

        Paragraph {
            id: message
            leftPadding: Style.gap
            color: Style.text
        }
        BarButton {
            text: qsTr("Dismiss")
            focusPolicy: Qt.NoFocus
            onClicked: root.dismissed()
        }
    }
}
