pragma ComponentBehavior: Bound
import Coil
import QtQuick
import QtQuick.Layouts

FocusScope {
    id: root

    required property EditorModel editor
    readonly property CampaignEditor campaign: editor.campaign
    property bool packs: false

    Component.onCompleted: row.forceActiveFocus()
    Keys.onPressed: event => keyMap.press(event)

    KeyMap {
        id: keyMap

        KeyAction {
            keys: ["Esc"]
            text: qsTr("Back to the level")
            onTriggered: row.activeFocus ? root.editor.closeCampaign() : row.forceActiveFocus()
        }
    }

    ColumnLayout {
        anchors.fill: parent
        spacing: 0
        enabled: !root.packs && root.campaign.file.question === DocumentFile.None
        onEnabledChanged: {
            if (enabled)
                row.forceActiveFocus();
        }

        CampaignBar {
            Layout.fillWidth: true
            editor: root.editor
            onPackRequested: root.packs = true
        }
        ColumnLayout {
            Layout.margins: Style.margin
            spacing: Style.padding

            RowLayout {
                spacing: Style.gap

                TextField {
                    Layout.fillWidth: true
                    Layout.maximumWidth: Style.formWidth
                    implicitHeight: Style.controlHeight
                    placeholderText: qsTr("Name of the campaign")
                    text: root.campaign.name
                    onTextEdited: root.campaign.name = text
                }
                TextField {
                    implicitHeight: Style.controlHeight
                    placeholderText: qsTr("Author")
                    text: root.campaign.author
                    onTextEdited: root.campaign.author = text
                }
                Item {
                    Layout.fillWidth: true
                }
                ShortcutButton {
                    glyph: "trash"
                    text: qsTr("Take the level out")
                    shortcut: "Del"
                    enabled: root.campaign.count > 1
                    onClicked: root.campaign.remove()
                }
                CommandButton {
                    text: qsTr("Add levels…")
                    shortcut: "Ctrl+N"
                    primary: root.campaign.count === 0
                    onClicked: root.campaign.levelsRequested()
                }
            }
            StepRow {
                id: row
                objectName: "steps"
                Layout.fillWidth: true
                campaign: root.campaign

                EmptyState {
                    parent: row
                    anchors.centerIn: parent
                    width: 1.5 * Style.formWidth
                    visible: row.count === 0
                    glyph: "trophy"
                    title: qsTr("No levels yet")
                    advice: qsTr("Press Enter to add some from the gallery.")
                }
            }
            RowLayout {
                spacing: Style.padding

                StoryField {
                    enabled: root.campaign.count > 0
                    label: enabled ? Format.fill(qsTr("Before level %1, %2"), root.campaign.current + 1, root.campaign.title) : qsTr("Before each level")
                    text: root.campaign.story
                    hint: qsTr("A few sentences that lead into the level. Without any, it starts at once.")
                    onEdited: typed => root.campaign.story = typed
                }
                StoryField {
                    label: qsTr("The ending")
                    text: root.campaign.ending
                    hint: qsTr("What players read once they have cleared the last level.")
                    onEdited: typed => root.campaign.ending = typed
                }
            }
            Note {
                text: root.campaign.problem || root.campaign.news || qsTr("Drag a level to move it, or hold Ctrl and press an arrow.")
                warns: root.campaign.problem !== "" || root.campaign.news !== ""
            }
        }
    }

    FileQuestions {
        anchors.fill: parent
        files: root.campaign.file
    }
    When {
        holds: root.packs

        FileDialog {
            title: qsTr("Make a pack")
            saves: true
            suffixes: ["coilpack"]
            name: root.campaign.file.baseName() + ".coilpack"
            onCancelled: root.packs = false
            onAccepted: path => {
                root.packs = false;
                root.campaign.makePack(path);
            }
        }
    }
}
