pragma ComponentBehavior: Bound
import Coil
import QtQuick

// The button that opens the menu. The menu's shortcuts work while it is shut.
IconButton {
    id: root

    required property EditorModel editor
    signal openRequested
    // Comes before a shortcut takes effect.
    signal invoked

    component Command: MenuItem {
        id: item

        Hotkey {
            sequence: item.shortcut
            text: item.text
            enabled: root.enabled && root.visible && !menu.visible
            onActivated: {
                root.invoked();
                item.triggered();
            }
        }
    }

    glyph: "more"
    text: qsTr("Menu")
    shortcut: "F10"
    lit: menu.visible
    onClicked: menu.open()

    Hotkey {
        sequence: root.shortcut
        text: root.text
        enabled: root.enabled && root.visible
        onActivated: menu.open()
    }

    Menu {
        id: menu

        Command {
            glyph: "add"
            text: qsTr("New…")
            shortcut: "Ctrl+N"
            onTriggered: root.editor.openNewLevelForm()
        }
        Command {
            glyph: "grid"
            text: qsTr("Levels and campaigns…")
            shortcut: "Ctrl+L"
            onTriggered: root.editor.galleryRequested()
        }
        Command {
            glyph: "folder"
            text: qsTr("Open or import…")
            shortcut: "Ctrl+O"
            onTriggered: root.openRequested()
        }
        Command {
            glyph: "save"
            text: qsTr("Save")
            shortcut: "Ctrl+S"
            onTriggered: root.editor.files.save()
        }
        Command {
            text: qsTr("Save as…")
            shortcut: "Ctrl+Shift+S"
            onTriggered: root.editor.files.ask(LevelFiles.SaveAs)
        }
        Command {
            text: qsTr("Export to Tiled…")
            shortcut: "Ctrl+E"
            onTriggered: root.editor.files.ask(LevelFiles.Export)
        }
        MenuSeparator {}
        Command {
            text: qsTr("Cut")
            shortcut: "Ctrl+X"
            onTriggered: root.editor.selection.cut()
        }
        Command {
            glyph: "copy"
            text: qsTr("Copy")
            shortcut: "Ctrl+C"
            onTriggered: root.editor.selection.copy()
        }
        Command {
            text: qsTr("Paste")
            shortcut: "Ctrl+V"
            onTriggered: root.editor.tools.paste()
        }
        Command {
            glyph: "trash"
            text: qsTr("Delete")
            shortcut: "Del"
            onTriggered: root.editor.tools.remove()
        }
        Command {
            glyph: "select"
            text: qsTr("Select all")
            shortcut: "Ctrl+A"
            onTriggered: {
                root.editor.tools.tool = Toolbox.Select;
                root.editor.selection.selectAll();
            }
        }
        MenuSeparator {}
        Command {
            glyph: "fit"
            text: qsTr("Resize…")
            shortcut: "Ctrl+R"
            onTriggered: root.editor.openResizeForm()
        }
        Command {
            glyph: "trophy"
            text: qsTr("New campaign")
            shortcut: "Ctrl+G"
            onTriggered: root.editor.beginCampaign()
        }
        Command {
            glyph: "play"
            text: qsTr("Play from the cursor")
            shortcut: "Shift+F5"
            onTriggered: root.editor.play(true)
        }
    }
}
