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
        padding: Style.margin
        maximumWidth: 3.5 * Style.formWidth
        spacing: Style.padding

        Heading {
            Layout.fillWidth: true
            Layout.topMargin: Style.margin
            Layout.preferredHeight: Style.controlHeight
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
            spacing: Style.padding

            SoundSettings {
                app: root.app
            }
            DisplaySettings {
                app: root.app
            }
        }
        SkinSettings {
            skins: root.app.play.skins
        }
        KeySettings {
            keys: root.app.keys
        }
        SeatSettings {
            Layout.bottomMargin: Style.margin
            preferences: root.app.preferences
        }
    }
}
