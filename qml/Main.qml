pragma ComponentBehavior: Bound
import Coil
import QtQuick
import QtQuick.Window

Window {
    id: root

    required property App app
    readonly property bool playing: app.play.phase !== PlayModel.Idle
    readonly property bool live: app.play.live
    readonly property bool fullScreen: app.preferences.fullScreen
    property bool inSettings: false

    width: 1280
    height: 720
    minimumWidth: 960
    minimumHeight: 600
    visible: true
    visibility: fullScreen ? Window.FullScreen : Window.Windowed
    title: qsTr("Coil")
    color: Theme.backdrop
    onLiveChanged: inSettings = false

    Binding {
        target: Theme
        property: "reducedMotion"
        value: root.app.preferences.reducedMotion
    }

    Shortcut {
        sequences: ["Ctrl+Q", "Ctrl+W"]
        onActivated: root.close()
    }
    Shortcut {
        sequence: "F11"
        onActivated: root.app.preferences.fullScreen = !root.app.preferences.fullScreen
    }
    Shortcut {
        sequence: "Ctrl+,"
        enabled: !root.playing || root.app.play.phase === PlayModel.Paused
        onActivated: root.inSettings = !root.inSettings
    }

    Shortcut {
        sequence: "Esc"
        enabled: root.app.notice !== "" && !root.live
        onActivated: root.app.notice = ""
    }

    When {
        holds: !root.playing

        Rail {
            height: root.height
            inSettings: root.inSettings
            onChosen: settings => {
                root.inSettings = settings;
                page.forceActiveFocus();
            }
            Keys.onEscapePressed: page.forceActiveFocus()
        }
    }

    FocusScope {
        id: page
        focus: true
        anchors.fill: parent
        anchors.leftMargin: root.playing ? 0 : Theme.railWidth

        When {
            holds: !root.inSettings && !root.playing

            HomePage {
                anchors.fill: page
                home: root.app.home
                attended: root.app.attended
                Component.onCompleted: forceActiveFocus()
            }
        }
        When {
            holds: !root.inSettings && root.playing

            MatchPage {
                anchors.fill: page
                play: root.app.play
                keys: root.app.keys
                preferences: root.app.preferences
                onSettingsRequested: root.inSettings = true
                Component.onCompleted: forceActiveFocus()
            }
        }
        When {
            holds: root.inSettings

            SettingsPage {
                anchors.fill: page
                app: root.app
                onClosed: root.inSettings = false
                Component.onCompleted: forceActiveFocus()
            }
        }
    }

    When {
        holds: root.app.notice !== ""

        Notice {
            x: Math.round((root.width - width) / 2)
            y: Theme.barHeight + Theme.gap
            text: root.app.notice
            onDismissed: root.app.notice = ""
        }
    }
}
