import Coil
import QtQuick
import QtQuick.Layouts

RowLayout {
    id: root

    required property PlayModel play
    required property KeyBindings keys
    required property bool showsLeds
    // Of the arena below.
    required property real centre
    readonly property HudModel hud: play.hud

    spacing: Style.tight

    RowLayout {
        Layout.fillWidth: false
        Layout.preferredWidth: Math.round(root.centre - goal.implicitWidth / 2) - 2 * Style.margin - root.spacing
        Layout.leftMargin: Style.margin
        Layout.rightMargin: Style.margin
        spacing: Style.gap

        Caption {
            text: root.hud.title
            font.weight: Font.Bold
        }
        FittedCaption {
            Layout.fillWidth: true
            Layout.preferredHeight: Style.controlHeight
            Layout.maximumWidth: Math.ceil(implicitWidth)
            visible: text !== root.hud.title
            text: root.hud.levelName
            color: Style.muted
        }
        Caption {
            leftPadding: Style.gap
            text: root.hud.clock
            color: root.hud.timed ? Style.accent : Style.muted
        }
        Caption {
            visible: root.play.scores.speed < 100
            text: qsTr("%1% speed").arg(root.play.scores.speed)
            color: Style.muted
        }
        Caption {
            Layout.fillWidth: true
            horizontalAlignment: Text.AlignRight
            text: root.hud.lastScore
            color: Style.accent
        }
    }
    GoalBar {
        id: goal
        hud: root.hud
    }
    FittedCaption {
        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.leftMargin: Style.padding
        text: root.play.view.searchCaption || root.play.raceStanding || (root.hud.assisted ? qsTr("A bot is steering") : root.hud.helped && root.hud.hasPeople ? qsTr("Helped: no record") : root.play.scores.record !== "" ? qsTr("Best %1").arg(root.play.scores.record) : "")
        color: Style.muted
    }
    IconButton {
        glyph: lit ? "recording" : "record"
        text: lit ? qsTr("Recording") : qsTr("Record this match, from its start")
        lit: root.play.replay !== ""
        visible: root.play.canRecord && !root.hud.hasPeople
        onClicked: root.play.record()
    }
    IconButton {
        glyph: "bot"
        text: root.hud.assisted ? qsTr("Steer again") : qsTr("Let a bot steer")
        lit: root.hud.assisted
        visible: root.hud.hasPeople
        shortcut: root.keys.sharedLabel(Command.HandOver)
        onClicked: root.play.perform(Command.HandOver)
    }
    IconButton {
        glyph: "search"
        text: qsTr("Search overlay")
        lit: root.play.view.searchCaption !== ""
        role: Accessible.CheckBox
        shortcut: root.keys.sharedLabel(Command.ShowSearch)
        onClicked: root.play.perform(Command.ShowSearch)
    }
    IconButton {
        glyph: "leds"
        text: qsTr("LED dots")
        lit: root.showsLeds
        role: Accessible.CheckBox
        shortcut: root.keys.sharedLabel(Command.SwitchLook)
        onClicked: root.play.perform(Command.SwitchLook)
    }
    ViewButton {
        view: root.play.view
        shortcut: root.keys.sharedLabel(Command.SwitchView)
        onClicked: root.play.perform(Command.SwitchView)
    }
    IconButton {
        Layout.rightMargin: Style.padding
        glyph: "pause"
        text: qsTr("Pause")
        shortcut: root.keys.sharedLabel(Command.Pause)
        onClicked: root.play.perform(Command.Pause)
    }
}
