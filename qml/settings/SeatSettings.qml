pragma ComponentBehavior: Bound
import Coil
import QtQuick
import QtQuick.Layouts

Section {
    id: root

    required property Preferences preferences

    title: qsTr("Seats")
    note: qsTr("Automatic steers by direction, except that a pad turns left and right in Cube.")

    GridLayout {
        rows: 4
        flow: GridLayout.TopToBottom
        columnSpacing: Style.margin
        rowSpacing: Style.tight

        Each {
            model: 8

            RowLayout {
                id: row

                required property int index

                spacing: Style.gap

                SeatBadge {
                    Layout.leftMargin: Style.tight
                    seat: row.index
                }
                NameField {
                    implicitWidth: 2 * Style.barHeight
                    text: root.preferences.nameOf(row.index)
                    onTextEdited: root.preferences.setName(row.index, text)
                }
                Chooser {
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
