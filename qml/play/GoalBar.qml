import Coil
import QtQuick
import QtQuick.Layouts

// Whichever of lives, score, goal, moves, progress and length the level's rules count.
RowLayout {
    id: root

    required property HudModel hud
    property bool showsScore: true

    Layout.fillWidth: false
    spacing: Style.margin

    Lives {
        visible: root.hud.seatCount === 1 && root.hud.mostLives > 0
        hud: root.hud
        lives: root.hud.lives
    }
    Tally {
        visible: root.showsScore && !root.hud.ranksTime && root.hud.score >= 0
        label: qsTr("Score")
        text: root.hud.score
        size: Style.titleText
        flashes: root.hud.hasPeople
    }
    Tally {
        visible: text !== ""
        glyph: root.hud.goalGlyph
        label: qsTr("Goal")
        text: root.hud.goalProgress
        size: root.hud.ranksTime ? Style.titleText : Style.leadText
        flashes: root.hud.hasPeople
    }
    Tally {
        visible: root.hud.movesLeft >= 0
        glyph: "moves"
        label: qsTr("Moves left")
        text: root.hud.movesLeft
        flashes: root.hud.movesLeft <= 10
    }
    Tally {
        visible: root.hud.target > 0
        glyph: root.hud.progressGlyph
        label: qsTr("Progress")
        text: qsTr("%1 / %2").arg(root.hud.progress).arg(root.hud.target)
    }
    Tally {
        visible: root.hud.seatCount === 1 && root.hud.length > 0
        glyph: "spine"
        label: qsTr("Length")
        text: root.hud.length
    }
}
