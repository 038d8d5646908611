pragma ComponentBehavior: Bound
import Coil
import QtQuick

Section {
    id: root

    required property Preferences preferences

    title: qsTr("Seats")
    note: qsTr("Automatic steers by direction, except that a pad turns left and right in Cube.")

    Grid {
        id: grid
        width: parent.width
        rows: 4
        flow: Grid.TopToBottom
        columnSpacing: Theme.margin
        rowSpacing: Theme.tight

        Repeater {
            model: 8

            Row {
                id: row

                required property int index

                width: (grid.width - grid.columnSpacing) / 2
                leftPadding: Theme.gap
                spacing: Theme.gap

                SeatBadge {
                    anchors.verticalCenter: parent.verticalCenter
                    seat: row.index
                }
                NameField {
                    width: 0.28 * row.width
                    text: root.preferences.nameOf(row.index)
                    onTextEdited: root.preferences.setName(row.index, text)
                }
                Chooser {
                    width: row.width - x
                    label: qsTr("Steering")
                    choices: [qsTr("Automatic"), qsTr("Directions"), qsTr("Turning")]
                    chosen: root.preferences.steeringOf(row.index)
                    onPicked: choice => {
                        root.preferences.setSteering(row.index, choice);
                        chosen = choice;
                    }
                }
            }
        }
    }
}
