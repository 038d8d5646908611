import Coil
import QtQuick

Item {
    id: root

    required property PlayModel play
    required property KeyBindings keys
    required property bool showsLeds
    // Of the arena below.
    required property real centre
    readonly property HudModel hud: play.hud

    height: Theme.barHeight

    Row {
        x: Theme.margin
        height: parent.height
        spacing: Theme.gap

        Caption {
            height: parent.height
            text: root.hud.title
            font.weight: Font.Bold
        }
        Caption {
            width: Math.min(implicitWidth, Theme.sideWidth)
            height: parent.height
            visible: text !== root.hud.title
            text: root.hud.levelName
            color: Theme.muted
        }
        Caption {
            height: parent.height
            leftPadding: Theme.gap
            text: root.hud.clock
            color: root.hud.timed ? Theme.accent : Theme.muted
        }
    }

    GoalBar {
        id: goal
        x: Math.round(root.centre - width / 2)
        height: parent.height
        visible: root.hud.ranksTime
        gauges: root.play.gauges
        solo: root.hud.seatCount === 1
    }
    Heading {
        x: Math.round(root.centre - width / 2)
        visible: !goal.visible
        height: parent.height
        text: root.hud.score < 0 ? "" : root.hud.score
        onTextChanged: {
            if (root.hud.hasPeople)
                flash.restart();
        }

        ColorAnimation on color {
            id: flash
            from: Theme.accent
            to: Theme.text
            duration: Theme.gentle
            running: false
        }
    }
    Caption {
        x: Math.round(root.centre) - Theme.controlHeight - width
        height: parent.height
        text: root.hud.lastScore
        color: Theme.accent
    }
    Caption {
        x: goal.visible ? goal.x + goal.width + Theme.margin : Math.round(root.centre) + Theme.controlHeight
        width: buttons.x - x
        height: parent.height
        text: root.play.view.searchCaption || root.play.raceStanding || (root.hud.assisted ? qsTr("A bot is steering") : root.hud.helped && root.hud.hasPeople ? qsTr("Helped: no record") : root.play.scores.record !== "" ? qsTr("Best %1").arg(root.play.scores.record) : "")
        color: Theme.muted
    }

    Row {
        id: buttons
        anchors.right: parent.right
        anchors.rightMargin: Theme.padding
        anchors.verticalCenter: parent.verticalCenter
        spacing: Theme.tight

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
            shortcut: root.keys.sharedLabel(Command.ShowSearch)
            onClicked: root.play.perform(Command.ShowSearch)
        }
        IconButton {
            glyph: "leds"
            text: qsTr("LED dots")
            lit: root.showsLeds
            shortcut: root.keys.sharedLabel(Command.SwitchLook)
            onClicked: root.play.perform(Command.SwitchLook)
        }
        IconButton {
            glyph: root.play.view.in3d ? "flat" : "cube"
            text: root.play.view.in3d ? qsTr("Flat view") : qsTr("3D view")
            shortcut: root.keys.sharedLabel(Command.SwitchView)
            onClicked: root.play.perform(Command.SwitchView)
        }
        IconButton {
            glyph: "pause"
            text: qsTr("Pause")
            shortcut: root.keys.sharedLabel(Command.Pause)
            onClicked: root.play.perform(Command.Pause)
        }
    }
}
