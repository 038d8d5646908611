pragma ComponentBehavior: Bound
import Coil
import QtQuick
import QtQuick.Templates as T

// Chooses a file to open, or a name to save under. The name may also be a whole path.
Sheet {
    id: root

    property alias title: heading.text
    property alias saves: browser.saves
    // Empty for the user's home.
    property string folder
    // Such as ["coil", "tmx"]. The first is added to a saved name that has none of them.
    property alias suffixes: browser.suffixes
    property alias name: field.text
    signal accepted(string path)
    signal cancelled

    function choose() {
        const entry = files.currentItem as FileEntry;
        if (browser.choose(entry?.isFolder ? entry.path : name) && !entry)
            name = "";
    }
    function select(index: int) {
        files.currentIndex = Math.max(0, Math.min(index, files.count - 1));
        browser.forgetProblem();
        const entry = files.currentItem as FileEntry;
        if (entry && !entry.isFolder)
            name = entry.name;
    }

    sheetWidth: 2.25 * Theme.formWidth
    Component.onCompleted: {
        browser.folder = folder;
        if (name.includes("."))
            field.select(0, name.lastIndexOf("."));
    }
    Keys.onEscapePressed: cancelled()

    FileBrowser {
        id: browser
        onListed: files.currentIndex = -1
        onChosen: path => root.accepted(path)
    }
    Shortcut {
        sequence: "Alt+Up"
        onActivated: browser.choose("..")
    }

    Heading {
        id: heading
        width: parent.width
        text: root.saves ? qsTr("Save") : qsTr("Open")
    }
    Row {
        spacing: Theme.gap

        ListView {
            width: Theme.sideWidth
            height: list.height
            model: browser.places
            interactive: false

            delegate: FileEntry {
                width: Theme.sideWidth
                current: path === browser.folder
                onClicked: browser.folder = path
            }
        }
        Panel {
            id: list
            width: root.sheetWidth - x
            height: Math.min(11 * Theme.rowHeight, root.height - 8 * Theme.rowHeight)
            radius: Theme.radius
            color: Theme.backdrop

            IconButton {
                id: up
                glyph: "up"
                text: qsTr("Parent folder")
                shortcut: qsTr("Alt+↑")
                enabled: browser.folder !== "/"
                onClicked: browser.choose("..")
            }
            Caption {
                x: up.width
                width: parent.width - x - Theme.padding
                height: up.height
                text: browser.folder
                color: Theme.muted
                elide: Text.ElideLeft
            }
            ListView {
                id: files
                anchors.fill: parent
                anchors.margins: Theme.tight
                anchors.topMargin: up.height
                model: browser.entries
                currentIndex: -1
                highlightMoveDuration: 0
                boundsBehavior: Flickable.StopAtBounds
                clip: true
                T.ScrollBar.vertical: ScrollBar {}

                delegate: FileEntry {
                    required property int index

                    width: files.width
                    current: index === files.currentIndex
                    onClicked: root.select(index)
                    onDoubleClicked: root.choose()
                }
            }
            Caption {
                anchors.centerIn: files
                visible: files.count === 0
                text: qsTr("Nothing of this kind is in this folder")
                color: Theme.muted
            }
        }
    }
    TextField {
        id: field
        width: parent.width
        height: Theme.controlHeight
        placeholderText: qsTr("File name or path")
        focus: true
        onTextEdited: {
            files.currentIndex = -1;
            browser.forgetProblem();
        }
        Keys.onUpPressed: root.select(files.currentIndex - 1)
        Keys.onDownPressed: root.select(files.currentIndex + 1)
        Keys.onReturnPressed: event => {
            if (!event.isAutoRepeat)
                root.choose();
        }
        Keys.onEnterPressed: root.choose()
    }
    Row {
        spacing: Theme.gap

        Caption {
            width: root.sheetWidth - 2 * (cancel.width + Theme.gap)
            height: cancel.height
            text: browser.problem
            color: Theme.accent
            wrapMode: Text.Wrap
            Accessible.role: Accessible.AlertMessage
            Accessible.name: text
        }
        PushButton {
            id: cancel
            width: 3 * Theme.controlHeight
            text: qsTr("Cancel")
            onClicked: root.cancelled()
        }
        PushButton {
            width: cancel.width
            text: browser.replaces ? qsTr("Replace") : root.saves && !(files.currentItem as FileEntry)?.isFolder ? qsTr("Save") : qsTr("Open")
            primary: true
            onClicked: root.choose()
        }
    }
}
