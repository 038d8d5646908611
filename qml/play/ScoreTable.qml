pragma ComponentBehavior: Bound
import Coil
import QtQuick

Column {
    id: root

    required property ScoreBoard scores

    Rectangle {
        width: parent.width
        height: 3 * Theme.controlHeight
        visible: rows.count === 0
        radius: Theme.radius
        color: Theme.backdrop

        Vacancy {
            anchors.centerIn: parent
            width: parent.width - 2 * Theme.padding
            glyph: "trophy"
            glyphSize: Theme.rowHeight
            advice: qsTr("No scores yet. Play without help to set the first.")
        }
    }

    Repeater {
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

            width: root.width
            height: Theme.rowHeight
            radius: Theme.radius
            color: fresh ? Theme.accentWash : "transparent"
            Accessible.role: Accessible.ListItem
            Accessible.name: qsTr("%1. %2, %3, %4").arg(rank).arg(name).arg(points).arg(date)

            Caption {
                x: Theme.gap
                height: parent.height
                text: row.rank
                color: row.fresh ? Theme.accent : Theme.muted
            }
            Caption {
                x: Theme.rowHeight
                width: when.x - x - Theme.gap
                height: parent.height
                text: row.name
            }
            Caption {
                id: when
                x: parent.width - width - watch.width - Math.max(1.5 * Theme.rowHeight, figure.width + Theme.padding)
                height: parent.height
                text: row.fresh ? qsTr("just now") : row.date
                color: Theme.muted
                font.pixelSize: Theme.smallText
            }
            Caption {
                id: figure
                x: watch.x - width
                height: parent.height
                text: row.points
                font.weight: Font.Bold
            }
            IconButton {
                id: watch
                x: parent.width - width
                width: Theme.rowHeight
                height: parent.height
                visible: root.scores.canWatch(row.replay)
                focusPolicy: Qt.TabFocus
                glyph: "replays"
                text: qsTr("Watch the replay")
                onClicked: root.scores.watch(row.replay)
            }
        }
    }
}
