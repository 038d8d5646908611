import Coil
import QtQuick
import QtQuick.Layouts

// Above a replay's view, and so clear of what is filmed: the goal, a sign or the verdict, and the figures of play.
RowLayout {
    id: root

    required property HudModel hud

    spacing: Style.padding

    Caption {
        visible: text !== ""
        text: root.hud.verdict
        font.weight: Font.Bold
    }
    Caption {
        Layout.fillWidth: true
        text: root.hud.death || (root.hud.verdict === "" ? root.hud.sign || root.hud.goal : root.hud.ranksTime ? root.hud.result : "")
        color: text === root.hud.sign ? Style.text : Style.muted
        wrapMode: Text.Wrap
        maximumLineCount: text === root.hud.sign ? 2 : 1
    }
    GoalBar {
        hud: root.hud
    }
    Caption {
        text: root.hud.clock
        color: root.hud.timed ? Style.accent : Style.muted
    }
}
