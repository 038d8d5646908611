import Coil
import QtQuick

// In place of the score, where a level has a goal.
Row {
    id: root

    required property Gauges gauges
    required property bool solo

    spacing: Theme.margin

    Lives {
        anchors.verticalCenter: parent.verticalCenter
        visible: root.solo
        gauges: root.gauges
        lives: root.gauges.lives
    }
    Tally {
        height: parent.height
        visible: root.gauges.goal > 0
        glyph: root.gauges.goalGlyph
        label: qsTr("Progress")
        text: qsTr("%1 / %2").arg(root.gauges.progress).arg(root.gauges.goal)
    }
    Tally {
        height: parent.height
        visible: root.solo && root.gauges.length > 0
        glyph: "spine"
        label: qsTr("Length")
        text: root.gauges.length
    }
}
