pragma ComponentBehavior: Bound
import Coil
import QtQuick
import QtQuick.Layouts

Section {
    id: root

    required property KeyBindings keys

    title: qsTr("Keys")
    note: qsTr("Keys go by their place on the keyboard. Alone, you can use either of the first two rows.")

    Each {
        model: root.keys.setCount

        KeyRow {
            required property int index

            keys: root.keys
            set: index
            commands: Commands.ofSeat
            purposes: Commands.seatPurposes
            titled: index === 0
        }
    }
    KeyRow {
        keys: root.keys
        set: -1
        commands: Commands.shared
        purposes: Commands.sharedPurposes
        titled: true
    }
    KeyRow {
        keys: root.keys
        set: -2
        commands: [Command.SwitchView, Command.SwitchLook, Command.HandOver, Command.Restart]
        purposes: [qsTr("With several: flat or 3D"), qsTr("With several: LED dots"), qsTr("With several: bot steers"), qsTr("With several: hold to restart")]
        titled: true
    }
    BarButton {
        Layout.alignment: Qt.AlignRight
        Layout.topMargin: Style.gap
        implicitHeight: Style.rowHeight
        text: qsTr("Restore the standard keys")
        onClicked: root.keys.reset()
    }
}
