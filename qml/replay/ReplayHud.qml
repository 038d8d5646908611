import Coil
import QtQuick
import QtQuick.Layouts

// Above a replay's view, and so clear of what is filmed: the goal or the verdict, and the figures of play.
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
        text: root.hud.death || (root.hud.verdict === "" ? root.hud.goal : root.hud.ranksTime ? root.hud.result : "")
        color: Style.muted
    }
    GoalBar {
        hud: root.hud
    }
    Caption {
        text: root.hud.clock
        color: root.hud.timed ? Style.accent : Style.muted
    }
}
