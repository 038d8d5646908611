pragma ComponentBehavior: Bound
import Coil
import QtQuick

FocusScope {
    id: root

    required property EditorModel editor
    property bool opens: false
    readonly property bool asks: opens || editor.files.question !== LevelFiles.None
    readonly property bool editable: !asks && editor.proposal === null

    function claimKeys() {
        if (visible)
            forceActiveFocus();
    }

    Component.onCompleted: claimKeys()
    onVisibleChanged: claimKeys()
    onEditableChanged: {
        if (editable)
            canvas.forceActiveFocus();
    }
    Keys.onEscapePressed: editor.proposal ? editor.proposal.cancel() : editor.tools.backOut()
    Keys.onPressed: event => {
        if (editable && event.key >= Qt.Key_1 && event.key <= Qt.Key_9)
            editor.palette.choose(event.key - Qt.Key_1);
    }

    EditorBar {
        id: bar
        width: root.width
        enabled: root.editable
        editor: root.editor
        onInvoked: canvas.forceActiveFocus()
        onOpenRequested: root.opens = true
        onTestRequested: {
            sidebar.tab = Sidebar.Bots;
            root.editor.bots.start();
        }
    }

    ToolStrip {
        id: strip
        y: bar.height
        enabled: root.editable
        tools: root.editor.tools
    }

    LevelCanvas {
        id: canvas
        anchors.left: strip.right
        anchors.right: side.left
        anchors.top: bar.bottom
        anchors.bottom: status.top
        focus: true
        enabled: !root.asks
        canvas: root.editor.canvas
        tools: root.editor.tools
        editable: root.editable

        CanvasMessages {
            anchors.fill: parent
            document: root.editor.document
            files: root.editor.files
            editable: root.editable
        }
    }

    StatusBar {
        id: status
        anchors.bottom: parent.bottom
        width: side.x
        enabled: !root.asks
        canvas: root.editor.canvas
        tools: root.editor.tools
        hint: !root.editable ? "" : root.editor.selection.floating ? qsTr("Click to paste. X and Y flip, Z rotates, and Esc cancels.") : strip.hint
        focalPoint: canvas.focalPoint
    }

    Item {
        id: side
        anchors.right: parent.right
        y: bar.height
        width: Theme.formWidth
        height: root.height - y
        enabled: !root.asks

        Sidebar {
            id: sidebar
            width: side.width
            height: findings.y
            visible: root.editor.proposal === null
            editor: root.editor
            onDone: canvas.forceActiveFocus()
        }
        When {
            holds: root.editor.proposal !== null

            ProposalPane {
                width: side.width
                height: findings.y
                proposal: root.editor.proposal
            }
        }
        FindingList {
            id: findings
            anchors.bottom: parent.bottom
            width: side.width
            checks: root.editor.checks
            onTouched: {
                if (root.editable)
                    canvas.forceActiveFocus();
            }
        }
        Rectangle {
            width: 1
            height: side.height
            color: Theme.line
        }
    }

    FileQuestions {
        anchors.fill: parent
        files: root.editor.files
        levelName: root.editor.document.name
    }
    When {
        holds: root.opens

        FileDialog {
            title: qsTr("Open or import")
            folder: root.editor.files.folder()
            suffixes: root.editor.openSuffixes
            onAccepted: path => {
                root.opens = false;
                root.editor.open(path);
            }
            onCancelled: root.opens = false
        }
    }
}
