import Coil
import QtQuick
import QtQuick.Layouts

ArrowScope {
    id: root

    required property App app
    signal closed

    Keys.onEscapePressed: closed()

    ScrollColumn {
        anchors.fill: parent
        padding: Theme.margin
        maximumWidth: 3.5 * Theme.formWidth
        spacing: Theme.padding

        Heading {
            Layout.fillWidth: true
            Layout.topMargin: Theme.margin
            Layout.preferredHeight: Theme.controlHeight
            text: qsTr("Settings")

            PushButton {
                anchors.right: parent.right
                text: qsTr("Done")
                shortcut: qsTr("Esc")
                focus: true
                onClicked: root.closed()
            }
        }
        RowLayout {
            spacing: Theme.padding

            SoundSettings {
                app: root.app
            }
            DisplaySettings {
                app: root.app
            }
        }
        KeySettings {
            keys: root.app.keys
        }
        SeatSettings {
            Layout.bottomMargin: Theme.margin
            preferences: root.app.preferences
        }
    }
}
