import Coil
import QtQuick
import QtQuick.Layouts

ArrowScope {
    id: root

    required property App app
    readonly property real widest: 3.5 * Style.formWidth
    signal closed

    // The sections of one tab, side by side where they have room.
    component Sections: GridLayout {
        columnSpacing: Style.padding
        rowSpacing: Style.padding
        Layout.topMargin: Style.padding
        Layout.bottomMargin: Style.margin
    }

    Keys.onPressed: event => keyMap.press(event)

    KeyMap {
        id: keyMap

        KeyAction {
            keys: ["Esc"]
            text: qsTr("Done")
            onTriggered: root.closed()
        }
    }

    ColumnLayout {
        id: header
        anchors.horizontalCenter: parent.horizontalCenter
        y: Style.margin
        width: Math.min(root.width - 2 * Style.margin, root.widest)
        spacing: Style.gap

        RowLayout {
            Heading {
                Layout.fillWidth: true
                text: qsTr("Settings")
            }
            PushButton {
                Layout.fillWidth: false
                text: qsTr("Done")
                shortcut: qsTr("Esc")
                focus: true
                onClicked: root.closed()
            }
        }
        TabBar {
            id: tabs
            titles: [qsTr("General"), qsTr("Accessibility"), qsTr("Keys"), qsTr("Pads"), qsTr("Players")]
            takesFocus: true
            onCurrentChanged: body.contentY = 0
        }
    }

    ScrollColumn {
        id: body

        readonly property int columns: header.width > 2.5 * Style.formWidth ? 2 : 1

        anchors.top: header.bottom
        anchors.bottom: parent.bottom
        width: parent.width
        padding: Style.margin
        maximumWidth: root.widest

        Sections {
            visible: tabs.current === 0
            columns: body.columns

            SoundSettings {
                app: root.app
            }
            DisplaySettings {
                app: root.app
            }
        }
        Sections {
            visible: tabs.current === 1
            columns: body.columns

            SightSettings {
                preferences: root.app.preferences
            }
            MotionSettings {
                preferences: root.app.preferences
            }
        }
        Sections {
            visible: tabs.current === 2
            columns: 1

            KeySettings {
                keys: root.app.keys
            }
        }
        Sections {
            visible: tabs.current === 3
            columns: 1

            PadSettings {
                app: root.app
            }
        }
        Sections {
            visible: tabs.current === 4
            columns: 1

            SeatSettings {
                preferences: root.app.preferences
            }
            SkinSettings {
                skins: root.app.play.skins
            }
        }
    }
}
