pragma ComponentBehavior: Bound
import Coil
import QtQuick
import QtQuick.Layouts

ArrowScope {
    id: root

    required property App app

    width: Style.railWidth
    listsArrows: false
    Accessible.role: Accessible.PageTabList
    Accessible.name: qsTr("Panels")

    Rectangle {
        anchors.fill: parent
        color: Style.panel
    }

    ColumnLayout {
        anchors.fill: parent
        anchors.margins: Style.tight
        anchors.bottomMargin: Style.padding
        spacing: Style.tight

        Icon {
            Layout.alignment: Qt.AlignHCenter
            Layout.topMargin: Style.iconSize
            Layout.bottomMargin: Style.iconSize
            glyph: "coil"
            size: Style.controlHeight
        }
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

                LedStatusDot {
                    anchors.top: parent.top
                    anchors.right: parent.right
                    anchors.margins: Style.tight
                    led: root.app.led
                }
            }
        }
        Item {
            Layout.fillHeight: true
        }
        RailButton {
            app: root.app
            panel: App.Settings
            text: qsTr("Settings")
            glyph: "settings"
            shortcut: "Ctrl+,"
        }
    }
}
