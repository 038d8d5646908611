pragma ComponentBehavior: Bound
import Coil
import QtQuick
import QtQuick.Layouts

ScrollColumn {
    id: root

    required property ScoreBoard scores
    property string emptyAdvice: qsTr("No scores yet. Play to set the first.")

    spacing: 0

    Note {
        Layout.margins: Style.gap
        text: root.scores.speed < 100 ? qsTr("These scores are for a game speed of %1%.").arg(root.scores.speed) : ""
    }
    Card {
        Layout.fillWidth: true
        visible: rows.count === 0
        radius: Style.radius
        color: Style.backdrop
        border.width: 0

        EmptyState {
            glyph: "trophy"
            glyphSize: Style.rowHeight
            advice: root.emptyAdvice
        }
    }

    Each {
        id: rows
        model: root.scores.rows

        Rectangle {
            id: row

            required property int rank
            required property string name
            required property string points
            required property string date
            required property int seat
            required property string replay
            readonly property bool fresh: seat >= 0

            Layout.fillWidth: true
            implicitHeight: Style.rowHeight
            radius: Style.radius
            color: fresh ? Style.accentWash : "transparent"
            Accessible.role: Accessible.ListItem
            Accessible.name: qsTr("%1. %4, %2, %3").arg(rank).arg(points).arg(date).arg(name)

            RowLayout {
                anchors.fill: parent
                spacing: 0

                Caption {
                    Layout.preferredWidth: Style.rowHeight
                    leftPadding: Style.gap
                    text: row.rank
                    color: row.fresh ? Style.accent : Style.muted
                }
                Caption {
                    Layout.fillWidth: true
                    text: row.name
                }
                SmallCaption {
                    text: row.fresh ? qsTr("just now") : row.date
                }
                Caption {
                    Layout.minimumWidth: 1.5 * Style.rowHeight
                    leftPadding: Style.padding
                    text: row.points
                    font.weight: Font.Bold
                    horizontalAlignment: Text.AlignRight
                }
                IconButton {
                    implicitWidth: Style.rowHeight
                    implicitHeight: Style.rowHeight
                    enabled: root.scores.canWatch(row.replay)
                    opacity: enabled ? 1 : 0
                    focusPolicy: Qt.TabFocus
                    glyph: "replays"
                    text: qsTr("Watch the replay")
                    onClicked: root.scores.watch(row.replay)
                }
            }
        }
    }
}
