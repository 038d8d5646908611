pragma ComponentBehavior: Bound
import Coil
import QtQuick
import QtQuick.Layouts

FocusScope {
    id: root

    required property EditorModel editor
    property bool opens: false
    readonly property bool asks: opens || editor.files.question !== DocumentFile.None || editor.campaign.file.question !== DocumentFile.None
    readonly property bool editable: !asks && editor.previewForm === null
    readonly property ImportForm importForm: editor.previewForm as ImportForm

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
    Keys.onPressed: event => keyMap.press(event)

    KeyMap {
        id: keyMap

        KeyAction {
            keys: ["1", "2", "3", "4", "5", "6", "7", "8", "9"]
            text: qsTr("Choose what to paint")
            enabled: root.editable
            onTriggered: index => root.editor.palette.chooseOnPage(index)
        }
        KeyAction {
            keys: ["Esc"]
            text: qsTr("Cancel, or deselect")
            onTriggered: root.editor.previewForm ? root.editor.previewForm.cancel() : root.editor.tools.interruptOrDeselect()
        }
    }

    GridLayout {
        anchors.fill: parent
        columns: 3
        columnSpacing: 0
        rowSpacing: 0
        enabled: !root.asks

        EditorBar {
            Layout.columnSpan: 3
            Layout.fillWidth: true
            enabled: root.editable
            editor: root.editor
            onInvoked: canvas.forceActiveFocus()
            onOpenRequested: root.opens = true
            onTestRequested: {
                sidebar.tab = Sidebar.Bots;
                root.editor.bots.start(false);
            }
        }

        ToolStrip {
            id: strip
            enabled: root.editable
            tools: root.editor.tools
        }

        LevelCanvas {
            id: canvas
            Layout.fillWidth: true
            Layout.fillHeight: true
            focus: true
            canvas: root.editor.canvas
            tools: root.editor.tools
            editable: root.editable

            CanvasMessages {
                anchors.fill: parent
                document: root.editor.document
                files: root.editor.files
                editable: root.editable
            }
            When {
                holds: root.importForm?.showsTiles ?? false

                TileChooser {
                    anchors.fill: parent
                    form: root.importForm
                }
            }
        }

        ColumnLayout {
            Layout.rowSpan: 2
            Layout.fillWidth: false
            Layout.preferredWidth: Style.formWidth
            spacing: 0

            Item {
                Layout.fillWidth: true
                Layout.fillHeight: true

                Sidebar {
                    id: sidebar
                    anchors.fill: parent
                    visible: root.editor.previewForm === null
                    editor: root.editor
                    onDone: canvas.forceActiveFocus()
                }
                When {
                    holds: root.editor.previewForm !== null

                    PreviewFormPane {
                        anchors.fill: parent
                        previewForm: root.editor.previewForm
                    }
                }
                Rectangle {
                    width: 1
                    height: parent.height
                    color: Style.line
                }
            }
            FindingList {
                Layout.fillWidth: true
                Layout.maximumHeight: Style.controlHeight + Style.barHeight * Math.max(1, Math.floor(root.height / Style.barHeight) - 9) // The forms need nine rows.
                checks: root.editor.checks
                onTouched: {
                    if (root.editable)
                        canvas.forceActiveFocus();
                }
            }
        }

        StatusBar {
            Layout.columnSpan: 2
            Layout.fillWidth: true
            canvas: root.editor.canvas
            tools: root.editor.tools
            hint: !root.editable ? "" : root.editor.selection.floating ? qsTr("Click to place it. X and Y flip, Z rotates, and Esc ends.") : strip.hint
            focalPoint: canvas.focalPoint
        }
    }

    FileQuestions {
        anchors.fill: parent
        files: root.editor.files
    }
    When {
        holds: root.editor.files.question === DocumentFile.None && !root.editor.campaign.shown

        FileQuestions {
            anchors.fill: parent
            files: root.editor.campaign.file
        }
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
