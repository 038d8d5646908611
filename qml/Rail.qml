pragma ComponentBehavior: Bound
import Coil
import QtQuick

ArrowScope {
    id: root

    required property App app

    width: Theme.railWidth

    Rectangle {
        anchors.fill: parent
        color: Theme.panel
    }

    Icon {
        id: logo
        anchors.horizontalCenter: parent.horizontalCenter
        y: Theme.margin
        glyph: "coil"
        size: Theme.controlHeight
    }

    Column {
        anchors.top: logo.bottom
        anchors.topMargin: Theme.margin
        spacing: Theme.tight

        RailButton {
            app: root.app
            panel: App.Play
            text: qsTr("Play")
            glyph: "play"
            shortcut: "Ctrl+1"
        }
        RailButton {
            app: root.app
            panel: App.Editor
            text: qsTr("Editor")
            glyph: "editor"
            shortcut: "Ctrl+2"
        }
        RailButton {
            app: root.app
            panel: App.Replays
            text: qsTr("Replays")
            glyph: "replays"
            shortcut: "Ctrl+3"
        }
        RailButton {
            app: root.app
            panel: App.Led
            text: qsTr("LED")
            glyph: "leds"
            shortcut: "Ctrl+4"

            When {
                holds: root.app.streaming

                LedLamp {
                    x: parent.width - width - Theme.tight
                    y: Theme.tight
                    led: root.app.led
                }
            }
        }
    }

    RailButton {
        anchors.bottom: parent.bottom
        anchors.bottomMargin: Theme.padding
        app: root.app
        panel: App.Settings
        text: qsTr("Settings")
        glyph: "settings"
        shortcut: "Ctrl+,"
    }
}
