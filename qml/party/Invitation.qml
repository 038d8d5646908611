import Coil
import QtQuick
import QtQuick.Layouts

// What a guest scans or types to join.
ColumnLayout {
    id: root

    required property PhonesModel phones
    required property int side

    spacing: Style.tight

    QrCode {
        Layout.alignment: Qt.AlignHCenter
        Layout.bottomMargin: Style.tight
        implicitWidth: root.side
        implicitHeight: root.side
        rows: root.phones.qrCode
        opacity: root.phones.locked ? Style.dimmed : 1
        Accessible.role: Accessible.Graphic
        Accessible.name: qsTr("QR code to join")
    }
    Caption {
        Layout.alignment: Qt.AlignHCenter
        text: root.phones.address
        font.weight: Font.Bold
    }
    Subheading {
        Layout.alignment: Qt.AlignHCenter
        text: root.phones.code
        color: Style.accent
        font.letterSpacing: Style.tight
    }
}
