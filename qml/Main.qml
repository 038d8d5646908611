pragma ComponentBehavior: Bound
import Coil
import QtQuick
import QtQuick.Window

Window {
    id: root

    required property App app
    readonly property bool playing: app.play.phase !== PlayModel.Idle
    property bool inSettings: false

    width: 1280
    height: 720
    minimumWidth: 960
    minimumHeight: 600
    visible: true
    visibility: app.preferences.fullScreen ? Window.FullScreen : Window.Windowed
    title: qsTr("Coil")
    color: Theme.backdrop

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

    Loader {
        id: rail
        height: parent.height
        active: !root.playing
        sourceComponent: Rail {
            inSettings: root.inSettings
            onChosen: settings => root.inSettings = settings
        }
    }

    Loader {
        anchors.fill: parent
        anchors.leftMargin: rail.active ? Theme.railWidth : 0
        focus: true
        sourceComponent: root.inSettings ? settingsPage : root.playing ? matchPage : homePage
    }

    Loader {
        anchors.horizontalCenter: parent.horizontalCenter
        anchors.bottom: parent.bottom
        anchors.bottomMargin: Theme.margin
        active: root.app.notice !== ""
        sourceComponent: Notice {
            text: root.app.notice
            onDismissed: root.app.notice = ""
        }
    }

    Component {
        id: homePage
        HomePage {
            home: root.app.home
            attended: root.app.attended
            focus: true
        }
    }
    Component {
        id: matchPage
        MatchPage {
            play: root.app.play
            keys: root.app.keys
            preferences: root.app.preferences
            focus: true
            onSettingsRequested: root.inSettings = true
        }
    }
    Component {
        id: settingsPage
        SettingsPage {
            app: root.app
            focus: true
            onClosed: root.inSettings = false
        }
    }
}
