pragma ComponentBehavior: Bound
import Coil
import QtQuick
import QtQuick.Layouts

// The keys of one seat, or with a set below 0 those that belong to no seat.
RowLayout {
    id: root

    required property KeyBindings keys
    required property int set
    required property list<int> commands
    required property list<string> purposes
    required property bool titled

    spacing: Style.tight

    SeatBadge {
        Layout.alignment: Qt.AlignBottom
        Layout.margins: Style.tight
        Layout.rightMargin: Style.gap
        opacity: root.set >= 0 ? 1 : 0
        seat: Math.max(root.set, 0)
    }
    Each {
        model: root.commands.length

        ColumnLayout {
            id: entry

            required property int index

            Layout.preferredWidth: Style.sideWidth

            Note {
                topPadding: Style.gap
                visible: root.titled
                text: root.purposes[entry.index]
                horizontalAlignment: Text.AlignHCenter
            }
            KeyButton {
                keys: root.keys
                set: root.set
                command: root.commands[entry.index]
                purpose: root.purposes[entry.index]
            }
        }
    }
}
