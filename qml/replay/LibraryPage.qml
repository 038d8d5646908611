pragma ComponentBehavior: Bound
import Coil
import QtQuick
import QtQuick.Layouts

ArrowScope {
    id: root

    required property ReplayLibrary library
    readonly property LibraryRow current: list.currentItem as LibraryRow
    property bool cleansUp: false
    signal chosen(string path)
    signal fileRequested
    signal playRequested

    function goTo(row: int) {
        library.currentRow = row;
        list.positionViewAtIndex(library.currentRow, ListView.Contain);
    }
    function openCurrent() {
        if (current)
            chosen(current.path);
    }

    listsArrows: false
    Component.onCompleted: {
        library.refresh();
        list.positionViewAtIndex(library.currentRow, ListView.Center);
    }

    KeyMap {
        id: keyMap

        KeyAction {
            keys: ["↑", "↓"]
            text: qsTr("Choose a replay")
            repeats: true
            onTriggered: root.goTo(root.library.currentRow + direction)
        }
        KeyAction {
            keys: ["PgUp", "PgDown"]
            text: qsTr("A page up or down")
            repeats: true
            onTriggered: root.goTo(root.library.currentRow + direction * Math.floor(list.height / Style.replayRowHeight))
        }
        KeyAction {
            keys: ["Home", "End"]
            text: qsTr("First or last replay")
            onTriggered: index => root.goTo(index * (list.count - 1))
        }
        KeyAction {
            keys: ["Enter"]
            text: qsTr("Watch")
            onTriggered: root.openCurrent()
        }
        KeyAction {
            keys: ["S"]
            text: qsTr("Star")
            onTriggered: root.current?.switchStar()
        }
        KeyAction {
            keys: ["F2"]
            text: qsTr("Rename")
            onTriggered: root.current?.rename()
        }
        KeyAction {
            keys: ["Del"]
            text: qsTr("Move to trash")
            enabled: root.current !== null
            onTriggered: root.library.trash(root.current.path)
        }
        KeyAction {
            keys: ["F5"]
            text: qsTr("Look for new replays")
            onTriggered: root.library.refresh()
        }
    }
    Hotkey {
        sequence: "Ctrl+F"
        text: qsTr("Search")
        enabled: root.enabled && content.enabled
        onActivated: search.forceActiveFocus()
    }
    Connections {
        function onCurrentChanged() {
            list.currentIndex = root.library.currentRow;
        }
        function onFilterChanged() {
            list.positionViewAtIndex(root.library.currentRow, ListView.Contain);
        }

        target: root.library
    }

    ColumnLayout {
        id: content
        anchors.fill: parent
        anchors.margins: Style.margin
        enabled: !root.cleansUp && !root.library.cleaning.running
        onEnabledChanged: {
            if (enabled)
                list.forceActiveFocus();
        }

        RowLayout {
            spacing: Style.gap

            Heading {
                id: heading
                text: qsTr("Replays")
            }
            Caption {
                Layout.fillWidth: true
                padding: Style.gap
                text: root.library.total === 0 ? "" : list.count === root.library.total ? qsTr("%L1 in all, %2").arg(list.count).arg(root.library.size) : qsTr("%L1 of %L2").arg(list.count).arg(root.library.total)
                color: Style.muted
            }
            TextField {
                id: search
                implicitWidth: 0.8 * Style.formWidth
                implicitHeight: Style.controlHeight
                glyph: "find"
                placeholderText: qsTr("Search (Ctrl+F)")
                text: root.library.search
                onTextEdited: root.library.search = text
                Keys.onDownPressed: list.forceActiveFocus()
                Keys.onReturnPressed: root.openCurrent()
                Keys.onEscapePressed: {
                    root.library.search = "";
                    list.forceActiveFocus();
                }
            }
            IconButton {
                focusPolicy: Qt.TabFocus
                glyph: lit ? "starred" : "star"
                text: qsTr("Starred only")
                lit: root.library.starredOnly
                role: Accessible.CheckBox
                onClicked: root.library.starredOnly = !lit
            }
            BarButton {
                text: qsTr("Clean up…")
                onClicked: root.cleansUp = true
            }
            BarButton {
                text: qsTr("Open…")
                shortcut: "Ctrl+O"
                onClicked: root.fileRequested()
            }
        }

        LibraryColumns {
            id: columns
            Layout.topMargin: Style.gap
            enabled: list.count > 0
            opacity: enabled ? 1 : 0
            library: root.library
        }
        ScrollList {
            id: list
            Layout.rightMargin: -Style.padding
            focus: true
            activeFocusOnTab: true
            keyNavigationEnabled: false
            highlightFollowsCurrentItem: false
            model: root.library
            currentIndex: root.library.currentRow
            Accessible.role: Accessible.List
            Accessible.name: heading.text
            Accessible.description: root.current?.summary ?? ""
            Keys.onPressed: event => keyMap.press(event)

            delegate: LibraryRow {
                width: columns.width
                grid: columns
                library: root.library
                current: ListView.isCurrentItem
                showsFocus: current && list.activeFocus
                onChosen: root.chosen(path)
                onPicked: {
                    root.library.currentRow = index;
                    list.forceActiveFocus();
                }
            }

            EmptyState {
                anchors.centerIn: parent
                width: 1.5 * Style.formWidth
                visible: root.library.listed && list.count === 0
                glyph: root.library.total > 0 ? "find" : "replays"
                title: root.library.total > 0 ? qsTr("No replay matches") : qsTr("No replays yet")
                advice: root.library.total === 0 ? qsTr("Play for five seconds or more, and the match appears here. Or drop a replay on this window.") : root.library.starredOnly ? qsTr("Only starred replays are shown. Press the star above to see all.") : qsTr("Search for a title, level, mode, player or bookmark.")

                PushButton {
                    Layout.alignment: Qt.AlignHCenter
                    Layout.fillWidth: false
                    visible: root.library.total === 0
                    text: qsTr("Play a match")
                    primary: true
                    onClicked: root.playRequested()
                }
            }
        }
    }

    When {
        holds: root.cleansUp

        CleanUpSheet {
            library: root.library
            onCancelled: root.cleansUp = false
            onAccepted: {
                root.library.cleanUp();
                root.cleansUp = false;
            }
        }
    }
    When {
        holds: root.library.cleaning.running

        ProgressSheet {
            title: qsTr("Cleaning up")
            detail: qsTr("Moving replays to the trash")
            progress: root.library.cleaning.progress
            onCancelled: root.library.cleaning.cancel()
        }
    }
}
