pragma ComponentBehavior: Bound
import Coil
import QtQuick
import QtQuick.Layouts

// The names under which this match's scores were saved.
ColumnLayout {
    id: root

    required property PlayModel play
    signal finished

    visible: play.scores.freshSeats.length > 0
    spacing: Style.tight

    SmallCaption {
        leftPadding: Style.gap
        text: qsTr("Saved under this name")
    }
    GridLayout {
        columns: root.play.scores.freshSeats.length > 1 ? 2 : 1
        rowSpacing: Style.tight

        Each {
            model: root.play.scores.freshSeats

            RowLayout {
                id: entry

                required property int modelData

                spacing: Style.gap

                SeatBadge {
                    hud: root.play.hud
                    seat: entry.modelData
                }
                NameField {
                    Layout.fillWidth: true
                    text: root.play.nameOf(entry.modelData)
                    onTextEdited: root.play.rename(entry.modelData, text)
                    Keys.onReturnPressed: root.finished()
                    Keys.onEscapePressed: root.finished()
                }
            }
        }
    }
}
