import Coil
import QtQuick

Rectangle {
    id: root

    required property EditorModel editor
    readonly property LevelDocument document: editor.document
    signal openRequested
    signal testRequested
    // A command is about to run, so any typing must end.
    signal invoked

    height: Theme.barHeight
    color: Theme.panel

    FileMenu {
        id: menu
        x: Theme.gap
        anchors.verticalCenter: parent.verticalCenter
        editor: root.editor
        onOpenRequested: root.openRequested()
        onInvoked: root.invoked()
    }

    Column {
        anchors.left: menu.right
        anchors.right: history.left
        anchors.margins: Theme.gap
        anchors.verticalCenter: parent.verticalCenter

        Caption {
            width: parent.width
            text: root.document.name
            font.weight: Font.Bold
        }
        Caption {
            width: parent.width
            text: root.document.modified ? qsTr("Unsaved changes") : root.editor.files.path || qsTr("Not in a file yet")
            color: root.document.modified ? Theme.accent : Theme.muted
            font.pixelSize: Theme.smallText
            elide: Text.ElideLeft
        }
    }

    Row {
        id: history
        x: Math.round(root.width * 0.2)
        anchors.verticalCenter: parent.verticalCenter

        KeyedButton {
            glyph: "undo"
            text: qsTr("Undo: %1").arg(root.document.undoText)
            shortcut: "Ctrl+Z"
            enabled: root.document.undoText !== ""
            onClicked: root.document.undo()
        }
        KeyedButton {
            glyph: "redo"
            text: qsTr("Redo: %1").arg(root.document.redoText)
            shortcut: "Ctrl+Shift+Z"
            aliases: ["Ctrl+Y"]
            enabled: root.document.redoText !== ""
            onClicked: root.document.redo()
        }
    }

    ToolOptions {
        anchors.left: history.right
        anchors.leftMargin: Theme.padding
        anchors.verticalCenter: parent.verticalCenter
        tools: root.editor.tools
        selection: root.editor.selection
    }

    Row {
        anchors.right: parent.right
        anchors.rightMargin: Theme.padding
        anchors.verticalCenter: parent.verticalCenter
        spacing: Theme.gap

        component Trial: PushButton {
            id: button
            width: (Theme.formWidth - 2 * Theme.padding - Theme.gap) / 2
            focusPolicy: Qt.TabFocus

            Shortcut {
                sequence: button.shortcut
                enabled: button.enabled && button.visible
                autoRepeat: false
                onActivated: button.clicked()
            }
        }

        Trial {
            text: qsTr("Test with bots")
            shortcut: "F6"
            onClicked: {
                root.invoked();
                root.testRequested();
            }
        }
        Trial {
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
