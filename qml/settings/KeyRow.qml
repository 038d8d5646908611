pragma ComponentBehavior: Bound
import Coil
import QtQuick

// The keys of one seat, or with set -1 those that belong to no seat.
Item {
    id: root

    required property KeyBindings keys
    required property int set
    required property list<int> commands
    required property list<string> purposes
    required property bool titled

    height: row.height

    SeatBadge {
        x: Theme.gap
        y: root.height - height - Theme.tight
        visible: root.set >= 0
        seat: root.set
    }
    Row {
        id: row
        x: Theme.controlHeight
        width: root.width - x
        spacing: Theme.tight

        Repeater {
            model: root.commands.length

            Column {
                id: entry

                required property int index

                width: (row.width + row.spacing) / root.commands.length - row.spacing

                Caption {
                    width: parent.width
                    height: Theme.rowHeight
                    visible: root.titled
                    text: root.purposes[entry.index]
                    color: Theme.muted
                    font.pixelSize: Theme.smallText
                    horizontalAlignment: Text.AlignHCenter
                }
                KeyButton {
                    width: parent.width
                    keys: root.keys
                    set: root.set
                    command: root.commands[entry.index]
                    purpose: root.purposes[entry.index]
                }
            }
        }
    }
}
