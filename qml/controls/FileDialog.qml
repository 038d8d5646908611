pragma ComponentBehavior: Bound
import Coil
import QtQuick
import QtQuick.Layouts

// Chooses a file to open, or a name to save under: in the desktop's own dialog if there is one, and otherwise here.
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
    function offerName() {
        field.forceActiveFocus();
        if (name.includes("."))
            field.select(0, name.lastIndexOf("."));
    }

    sheetWidth: 2.25 * Style.formWidth
    Component.onCompleted: {
        browser.folder = folder;
        offerName();
        desktop.open(root, title, saves, browser.folder, name, suffixes);
    }
    Accessible.name: title
    Keys.onEscapePressed: cancelled()

    FileBrowser {
        id: browser
        onListed: files.currentIndex = -1
        onChosen: path => root.accepted(path)
        onChanged: {
            if (replaces)
                TapGuard.protect(root, false);
        }
    }
    DesktopFileDialog {
        id: desktop
        onShownChanged: shown ? cancel.forceActiveFocus() : root.offerName()
        onCancelled: root.cancelled()
        onChosen: path => {
            root.name = path;
            browser.chooseConfirmed(path);
        }
    }
    Hotkey {
        sequence: "Alt+Up"
        text: qsTr("Parent folder")
        onActivated: browser.choose("..")
    }

    Heading {
        id: heading
        Layout.fillWidth: true
        text: root.saves ? qsTr("Save") : qsTr("Open")
    }
    RowLayout {
        visible: !desktop.shown
        spacing: Style.gap

        ScrollList {
            Layout.fillWidth: false
            implicitWidth: Style.sideWidth
            model: browser.places

            delegate: FileEntry {
                width: Style.sideWidth
                current: path === browser.folder
                onClicked: browser.folder = path
            }
        }
        Card {
            Layout.fillWidth: true
            Layout.fillHeight: true
            implicitHeight: 11 * Style.rowHeight
            padding: Style.tight
            spacing: 0
            radius: Style.radius
            color: Style.backdrop

            RowLayout {
                IconButton {
                    glyph: "up"
                    text: qsTr("Parent folder")
                    shortcut: qsTr("Alt+↑")
                    enabled: browser.folder !== "/"
                    onClicked: browser.choose("..")
                }
                Caption {
                    Layout.fillWidth: true
                    text: browser.folder
                    color: Style.muted
                    elide: Text.ElideLeft
                }
            }
            ScrollList {
                id: files
                model: browser.entries
                currentIndex: -1
                highlightMoveDuration: 0

                delegate: FileEntry {
                    required property int index

                    width: files.width
                    current: index === files.currentIndex
                    onClicked: root.select(index)
                    onDoubleClicked: root.choose()
                }

                Caption {
                    anchors.centerIn: parent
                    visible: files.count === 0
                    text: qsTr("Nothing of this kind is in this folder")
                    color: Style.muted
                }
            }
        }
    }
    TextField {
        id: field
        Layout.fillWidth: true
        implicitHeight: Style.controlHeight
        visible: !desktop.shown
        placeholderText: qsTr("File name or path")
        focus: true
        onTextEdited: {
            files.currentIndex = -1;
            browser.forgetProblem();
        }
        Keys.onUpPressed: root.select(files.currentIndex - 1)
        Keys.onDownPressed: root.select(files.currentIndex + 1)
        Keys.onReturnPressed: root.choose()
        Keys.onEnterPressed: root.choose()
    }
    RowLayout {
        spacing: Style.gap

        Paragraph {
            Layout.preferredWidth: 3.5 * Style.sideWidth
            visible: true
            text: desktop.shown ? qsTr("Choose a file in the other window.") : browser.problem
            color: Style.accent
            Accessible.ignored: true

            Announcement {
                text: browser.problem
            }
        }
        PushButton {
            id: cancel
            text: qsTr("Cancel")
            onClicked: root.cancelled()
        }
        PushButton {
            text: desktop.shown ? qsTr("Choose here") : browser.replaces ? qsTr("Replace") : root.saves && !(files.currentItem as FileEntry)?.isFolder ? qsTr("Save") : qsTr("Open")
            primary: !desktop.shown
            onClicked: desktop.shown ? desktop.close() : root.choose()
        }
    }
}
