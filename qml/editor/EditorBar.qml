import Coil
import QtQuick
import QtQuick.Layouts

Rectangle {
    id: root

    required property EditorModel editor
    readonly property LevelDocument document: editor.document
    signal openRequested
    signal testRequested
    // A command is about to run, so any typing must end.
    signal invoked

    component PlayButton: CommandButton {
        Layout.leftMargin: Style.gap
        Layout.preferredWidth: (Style.formWidth - 2 * Style.padding - Style.gap) / 2
    }

    implicitHeight: Style.barHeight
    color: Style.panel

    RowLayout {
        anchors.fill: parent
        anchors.leftMargin: Style.gap
        anchors.rightMargin: Style.padding
        spacing: 0

        FileMenu {
            editor: root.editor
            onOpenRequested: root.openRequested()
            onInvoked: root.invoked()
        }
        TitleBlock {
            Layout.maximumWidth: Layout.preferredWidth
            Layout.preferredWidth: Math.round(root.width * 0.2) - 2 * Style.rowHeight
            title: root.document.name
            details: root.document.modified ? qsTr("Unsaved changes") : root.editor.files.path || qsTr("Not in a file yet")
            stressed: root.document.modified
        }
        ShortcutButton {
            glyph: "undo"
            purpose: qsTr("Undo")
            text: qsTr("Undo: %1").arg(root.document.undoText)
            shortcut: "Ctrl+Z"
            autoRepeat: true
            enabled: root.document.undoText !== ""
            onClicked: root.document.undo()
        }
        ShortcutButton {
            glyph: "redo"
            purpose: qsTr("Redo")
            text: qsTr("Redo: %1").arg(root.document.redoText)
            shortcut: "Ctrl+Shift+Z"
            aliases: ["Ctrl+Y"]
            autoRepeat: true
            enabled: root.document.redoText !== ""
            onClicked: root.document.redo()
        }
        ToolOptions {
            Layout.fillWidth: true
            Layout.minimumWidth: implicitWidth
            leftPadding: Style.gap
            tools: root.editor.tools
            selection: root.editor.selection
        }
        PlayButton {
            text: qsTr("Test with bots")
            shortcut: "F6"
            onClicked: {
                root.invoked();
                root.testRequested();
            }
        }
        PlayButton {
            text: qsTr("Play")
            shortcut: "F5"
            tip: qsTr("Play from the start (F5), or from the cursor (Shift+F5)")
            primary: true
            onClicked: {
                root.invoked();
                root.editor.play(false);
            }
        }
    }
}
