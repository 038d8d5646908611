pragma ComponentBehavior: Bound
import Coil
import QtQuick

Item {
    id: root

    required property App app
    readonly property bool playing: app.play.phase !== PlayModel.Idle

    anchors.fill: parent

    // It waits during a playtest, so that its view stays as it was. It does so outside the window, since Qt 6.4 frees
    // the playtest's textures only once the window has no view at all.
    When {
        holds: root.app.panel === App.Editor

        EditorPage {
            parent: root.playing ? null : root
            width: root.width
            height: root.height
            visible: !root.playing
            editor: root.app.editor
        }
    }
    When {
        holds: root.app.panel === App.Replays && !root.playing

        ReplaysPage {
            anchors.fill: root
            replays: root.app.replays
            preferences: root.app.preferences
            onPlayRequested: root.app.panel = App.Play
            Component.onCompleted: forceActiveFocus()
        }
    }
    When {
        holds: root.app.panel === App.Led && !root.playing

        LedPage {
            anchors.fill: root
            led: root.app.led
            Component.onCompleted: forceActiveFocus()
        }
    }
}
