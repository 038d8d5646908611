pragma ComponentBehavior: Bound
import Coil
import QtQuick
import QtQuick.Layouts

Section {
    id: root

    required property KeyBindings keys
    readonly property list<int> seatCommands: [Command.Up, Command.Left, Command.Down, Command.Right, Command.Pulse, Command.Parry]
    readonly property list<string> seatPurposes: [qsTr("Up"), qsTr("Left"), qsTr("Down"), qsTr("Right"), qsTr("Find me, Charge"), qsTr("Parry")]
    readonly property list<int> sharedCommands: [Command.Pause, Command.Restart, Command.SwitchView, Command.SwitchLook, Command.HandOver, Command.ShowSearch, Command.NextSearcher, Command.SearchDetails]
    readonly property list<string> sharedPurposes: [qsTr("Pause"), qsTr("Restart"), qsTr("Flat or 3D"), qsTr("LED dots"), qsTr("Bot steers"), qsTr("Search overlay"), qsTr("Next search"), qsTr("Search details")]

    title: qsTr("Keys")
    note: qsTr("Keys go by their place on the keyboard. Alone, you can use either of the first two rows.")

    Repeater {
        model: root.keys.setCount

        KeyRow {
            required property int index

            keys: root.keys
            set: index
            commands: root.seatCommands
            purposes: root.seatPurposes
            titled: index === 0
        }
    }
    KeyRow {
        keys: root.keys
        set: -1
        commands: root.sharedCommands
        purposes: root.sharedPurposes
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
