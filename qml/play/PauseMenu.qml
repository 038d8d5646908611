import Coil
import QtQuick
import QtQuick.Layouts

Sheet {
    id: root

    required property PlayModel play
    required property KeyBindings keys
    required property string restartHint
    required property bool showsLeds
    // The keys of several people stand beside the buttons.
    readonly property bool isWide: keys.severalPlay
    signal settingsRequested

    interrupts: true
    sheetWidth: (isWide ? 2.25 : 1) * Style.formWidth
    Accessible.name: qsTr("Paused")
    Keys.onEscapePressed: play.perform(Command.Pause)

    Heading {
        text: qsTr("Paused")
    }
    Paragraph {
        bottomPadding: Style.gap
        text: root.play.pauseReason || root.play.hud.goal
        color: root.play.pauseReason ? Style.accent : Style.muted
    }
    RowLayout {
        spacing: Style.margin

        ScrollColumn {
            Layout.preferredWidth: Style.formWidth

            ControlHints {
                Layout.bottomMargin: Style.gap
                visible: !root.isWide
                columns: 1
                play: root.play
            }
            PushButton {
                text: qsTr("Resume")
                shortcut: root.keys.sharedLabel(Command.Pause)
                primary: true
                focus: true
                onClicked: root.play.perform(Command.Pause)
            }
            PushButton {
                text: qsTr("Restart")
                shortcut: root.restartHint
                onClicked: root.play.perform(Command.Restart)
            }
            PushButton {
                text: qsTr("End the match")
                onClicked: root.play.finish()
            }
            PushButton {
                visible: root.play.canRecord && !root.play.hud.hasPeople
                text: root.play.replay ? qsTr("Recording") : qsTr("Record this match")
                onClicked: root.play.record()
            }
            PushButton {
                text: qsTr("Settings")
                shortcut: "Ctrl+,"
                onClicked: root.settingsRequested()
            }
            PushButton {
                text: root.play.exitText
                onClicked: root.play.leave()
            }
            ColumnLayout {
                spacing: 0

                Chooser {
                    label: qsTr("View")
                    choices: root.play.view.torus ? [qsTr("Flat"), qsTr("3D"), qsTr("Chase"), qsTr("Doughnut")] : [qsTr("Flat"), qsTr("3D"), qsTr("Chase")]
                    chosen: root.play.view.chosen
                    onPicked: choice => root.play.view.chosen = choice
                }
                Toggle {
                    label: qsTr("LED dots")
                    on: root.showsLeds
                    onToggled: root.play.perform(Command.SwitchLook)
                }
                Toggle {
                    label: qsTr("Search overlay")
                    on: root.play.view.searchCaption !== ""
                    onToggled: root.play.perform(Command.ShowSearch)
                }
                Toggle {
                    visible: root.play.view.searchCaption !== ""
                    label: qsTr("Search details")
                    on: root.play.view.showsDetails
                    onToggled: root.play.perform(Command.SearchDetails)
                }
                PushButton {
                    implicitHeight: Style.rowHeight
                    visible: root.play.view.searchCaption !== ""
                    text: root.play.view.searchCaption
                    shortcut: root.keys.sharedLabel(Command.NextSearcher)
                    tip: qsTr("Show the next search")
                    onClicked: root.play.perform(Command.NextSearcher)
                }
            }
        }
        ControlHints {
            Layout.alignment: Qt.AlignTop
            Layout.fillHeight: false
            visible: root.isWide
            columns: 1
            play: root.play
        }
    }
}
