pragma Singleton
import Coil
import QtQuick

// The commands of a match whose keys can be chosen, and what each does.
QtObject {
    readonly property list<int> ofSeat: [Command.Up, Command.Left, Command.Down, Command.Right, Command.Pulse, Command.Parry]
    readonly property list<string> seatPurposes: [qsTr("Up"), qsTr("Left"), qsTr("Down"), qsTr("Right"), qsTr("Find me, Charge"), qsTr("Parry")]
    readonly property list<int> shared: [Command.Pause, Command.Restart, Command.SwitchView, Command.SwitchLook, Command.HandOver, Command.ShowSearch, Command.NextSearcher, Command.SearchDetails]
    readonly property list<string> sharedPurposes: [qsTr("Pause"), qsTr("Restart"), qsTr("Flat or 3D"), qsTr("LED dots"), qsTr("Bot steers"), qsTr("Search overlay"), qsTr("Next search"), qsTr("Search details")]
}
