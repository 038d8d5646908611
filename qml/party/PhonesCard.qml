import Coil
import QtQuick
import QtQuick.Layouts

Card {
    id: root

    required property PhonesModel phones

    implicitWidth: Style.formWidth - 2 * Style.margin

    Subheading {
        text: qsTr("Phones")
    }
    Paragraph {
        text: root.phones.invited ? qsTr("On this Wi-Fi, scan the picture, or open the address and type the code.") : qsTr("Any phone on this Wi-Fi can be a pad. It needs no app and no internet.")
    }
    Paragraph {
        text: root.phones.problem
        color: Style.danger
    }
    Invitation {
        Layout.alignment: Qt.AlignHCenter
        visible: root.phones.invited
        phones: root.phones
        side: Math.min(root.width - 2 * root.padding, root.height - 10 * Style.rowHeight)
    }
    Item {
        Layout.fillHeight: true
    }
    Dropdown {
        Layout.fillWidth: true
        visible: root.phones.invited && choices.length > 1
        text: qsTr("Network")
        choices: root.phones.networks
        chosen: root.phones.network
        onPicked: choice => root.phones.invite(choice)
    }
    Toggle {
        visible: root.phones.invited
        label: qsTr("Lock the room")
        on: root.phones.locked
        onToggled: root.phones.locked = !on
    }
    PushButton {
        text: root.phones.invited ? qsTr("Send phones away") : qsTr("Invite phones")
        onClicked: root.phones.invited ? root.phones.end() : root.phones.invite(0)
    }
}
