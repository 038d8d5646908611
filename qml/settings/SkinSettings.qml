pragma ComponentBehavior: Bound
import Coil
import QtQuick
import QtQuick.Layouts

Section {
    id: root

    required property SkinsModel skins
    property int seat: 0

    title: qsTr("Skins")
    note: qsTr("Your medals: %1. On each built-in level, bronze counts 1, silver 2 and gold 3.").arg(skins.medals)
    Component.onCompleted: skins.refresh()

    Chooser {
        Layout.maximumWidth: Style.formWidth
        label: qsTr("Seat")
        choices: ["1", "2", "3", "4", "5", "6", "7", "8"]
        chosen: root.seat
        onPicked: choice => root.seat = choice
    }
    GridLayout {
        columns: 4
        columnSpacing: Style.gap
        rowSpacing: Style.gap

        Each {
            model: root.skins.rows

            SkinCard {
                required property int index

                colour: SeatPalette.sample(root.seat, Style.colourBlind)
                locked: medals > root.skins.medals
                worn: root.skins.worn[root.seat] === index
                onClicked: root.skins.wear(root.seat, index)
            }
        }
    }
}
