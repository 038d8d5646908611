pragma ComponentBehavior: Bound
import Coil
import QtQuick
import QtQuick.Layouts

// The keys of each person.
GridLayout {
    id: root

    required property PlayModel play

    Layout.fillWidth: false
    columns: play.hud.seatCount > 1 ? 2 : 3
    columnSpacing: Style.margin
    rowSpacing: Style.tight

    Repeater {
        model: root.play.hints

        RowLayout {
            id: hint

            required property int seat
            required property list<string> keys
            required property string meaning

            Layout.fillWidth: false
            spacing: Style.tight

            SeatBadge {
                hud: root.play.hud
                seat: hint.seat
                visible: root.play.hud.seatCount > 1
            }
            Repeater {
                model: hint.keys

                KeyCap {
                    required property string modelData

                    text: modelData
                }
            }
            Caption {
                leftPadding: Style.tight
                text: hint.meaning
                color: Style.muted
            }
        }
    }
}
