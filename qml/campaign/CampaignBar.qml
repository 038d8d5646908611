pragma ComponentBehavior: Bound
import Coil
import QtQuick
import QtQuick.Layouts

Rectangle {
    id: root

    required property EditorModel editor
    readonly property CampaignEditor campaign: editor.campaign
    signal packRequested

    component Command: CommandButton {
        Layout.leftMargin: Style.gap
        enabled: root.campaign.count > 0
    }

    implicitHeight: Style.barHeight
    color: Style.panel

    RowLayout {
        anchors.fill: parent
        anchors.leftMargin: Style.gap
        anchors.rightMargin: Style.margin
        spacing: 0

        IconButton {
            glyph: "previous"
            text: qsTr("Back to the level")
            shortcut: qsTr("Esc")
            onClicked: root.editor.closeCampaign()
        }
        TitleBlock {
            title: root.campaign.name
            details: root.campaign.modified ? qsTr("Unsaved changes") : root.campaign.file.path || qsTr("Not in a file yet")
            stressed: root.campaign.modified
        }
        ShortcutButton {
            glyph: "grid"
            text: qsTr("Other levels and campaigns")
            shortcut: "Ctrl+L"
            onClicked: root.editor.galleryRequested()
        }
        ShortcutButton {
            glyph: "undo"
            purpose: qsTr("Undo")
            text: qsTr("Undo: %1").arg(root.campaign.undoText)
            shortcut: "Ctrl+Z"
            autoRepeat: true
            enabled: root.campaign.undoText !== ""
            onClicked: root.campaign.undo()
        }
        ShortcutButton {
            glyph: "redo"
            purpose: qsTr("Redo")
            text: qsTr("Redo: %1").arg(root.campaign.redoText)
            shortcut: "Ctrl+Shift+Z"
            aliases: ["Ctrl+Y"]
            autoRepeat: true
            enabled: root.campaign.redoText !== ""
            onClicked: root.campaign.redo()
        }
        Command {
            text: qsTr("Save")
            shortcut: "Ctrl+S"
            onClicked: root.campaign.file.save()
        }
        Command {
            text: qsTr("Make a pack…")
            shortcut: "Ctrl+E"
            onClicked: root.packRequested()
        }
        Command {
            text: qsTr("Play from here")
            shortcut: "F5"
            primary: true
            onClicked: root.campaign.play()
        }
    }
}
