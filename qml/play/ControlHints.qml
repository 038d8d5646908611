pragma ComponentBehavior: Bound
import Coil
import QtQuick
import QtQuick.Layouts

// The keys of each person.
GridLayout {
    id: root

    required property PlayModel play
    // Many people's keys go without saying what they are for.
    readonly property bool isTerse: hints.count > 4

    Layout.maximumWidth: implicitWidth
    columns: 2
    columnSpacing: isTerse ? Style.gap : Style.margin
    rowSpacing: Style.tight

    Each {
        id: hints
        model: root.play.hints

        RowLayout {
            id: hint

            required property int seat
            required property list<string> keys
            required property string meaning

            spacing: Style.tight

            SeatBadge {
                hud: root.play.hud
                seat: hint.seat
                visible: root.play.hud.seatCount > 1
            }
            Row {
                spacing: Style.tight

                Each {
                    model: root.isTerse && hint.keys.length > 1 ? [Array.from(hint.keys).join(" ")] : hint.keys

                    KeyCap {
                        required property string modelData

                        keys: modelData
                    }
                }
            }
            FittedCaption {
                Layout.fillWidth: true
                Layout.preferredHeight: Style.margin
                leftPadding: Style.tight
                text: root.isTerse && hint.keys.length > 1 ? "" : hint.meaning
                color: Style.muted
            }
        }
    }
}
