pragma ComponentBehavior: Bound
import Coil
import QtQuick
import QtQuick.Layouts

ArrowScope {
    id: root

    enum Question { None, Rename, Trash, TrashCampaign, File }

    required property Gallery gallery
    // Stands beside the title while levels are added to a campaign.
    property string note
    property int question: GalleryPage.None
    readonly property bool adds: gallery.purpose === Gallery.AddToCampaign
    readonly property bool showsCampaign: gallery.kind !== Gallery.Levels && gallery.kind !== Gallery.UsersLevels
    signal fileChosen(string path)

    function settle() {
        question = GalleryPage.None;
        grid.forceActiveFocus();
    }

    Component.onCompleted: grid.forceActiveFocus()
    Keys.onPressed: event => keyMap.press(event)

    KeyMap {
        id: keyMap

        KeyAction {
            keys: ["Esc"]
            text: qsTr("Back")
            onTriggered: root.gallery.search !== "" ? root.gallery.search = "" : root.gallery.close()
        }
    }

    Hotkey {
        sequence: "Ctrl+F"
        text: qsTr("Search")
        enabled: content.enabled
        onActivated: search.forceActiveFocus()
    }

    GridLayout {
        id: content
        anchors.fill: parent
        anchors.margins: Style.margin
        columns: 2
        columnSpacing: Style.margin
        rowSpacing: Style.padding
        enabled: root.question === GalleryPage.None

        RowLayout {
            Layout.columnSpan: 2
            spacing: Style.gap

            IconButton {
                focusPolicy: Qt.TabFocus
                glyph: "previous"
                text: qsTr("Back")
                shortcut: qsTr("Esc")
                onClicked: root.gallery.close()
            }
            Heading {
                Layout.fillWidth: true
                text: root.gallery.title
            }
            Caption {
                Layout.maximumWidth: Style.formWidth
                visible: root.adds
                text: root.note
                color: Style.accent
            }
            ShortcutButton {
                visible: !root.adds && root.gallery.kind === Gallery.UsersCampaign
                focusPolicy: Qt.TabFocus
                glyph: "editor"
                text: qsTr("Edit the campaign")
                shortcut: "Ctrl+G"
                onClicked: root.gallery.editCampaign()
            }
            ShortcutButton {
                visible: !root.adds && root.showsCampaign && root.gallery.kind !== Gallery.BuiltInCampaign
                focusPolicy: Qt.TabFocus
                glyph: "trash"
                text: root.gallery.kind === Gallery.Pack ? qsTr("Remove the pack") : qsTr("Move the campaign to the trash")
                shortcut: "Shift+Del"
                onClicked: root.question = GalleryPage.TrashCampaign
            }
            BarButton {
                visible: root.showsCampaign && root.gallery.purpose === Gallery.Play
                text: qsTr("Play on")
                tip: qsTr("Play from the first level that is not cleared")
                onClicked: root.gallery.playCampaign()
            }
            TextField {
                id: search
                implicitHeight: Style.controlHeight
                glyph: "find"
                placeholderText: qsTr("Search (Ctrl+F)")
                text: root.gallery.search
                onTextEdited: root.gallery.search = text
                Keys.onDownPressed: grid.forceActiveFocus()
                Keys.onReturnPressed: root.gallery.accept()
                Keys.onEnterPressed: root.gallery.accept()
            }
            CommandButton {
                text: root.adds ? qsTr("Done") : qsTr("Open…")
                shortcut: root.adds ? "" : "Ctrl+O"
                tip: root.adds ? "" : qsTr("Open a pack, a campaign or a level (Ctrl+O)")
                onClicked: root.adds ? root.gallery.close() : root.question = GalleryPage.File
            }
        }
        ShelfList {
            Layout.rowSpan: 2
            Layout.fillWidth: false
            Layout.preferredWidth: Style.sideWidth
            gallery: root.gallery
            Keys.onReturnPressed: grid.forceActiveFocus()
        }
        LevelGrid {
            id: grid
            objectName: "levels"
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.rightMargin: -Style.padding
            gallery: root.gallery
            Keys.onPressed: event => levelKeys.press(event)

            KeyMap {
                id: levelKeys

                KeyAction {
                    keys: ["Enter"]
                    text: bar.acceptText
                    onTriggered: root.gallery.accept()
                }
                KeyAction {
                    keys: ["Space"]
                    text: root.gallery.purpose === Gallery.Play ? qsTr("Choose it, and set up the match") : ""
                    onTriggered: root.gallery.purpose === Gallery.Play ? root.gallery.choose() : root.gallery.accept()
                }
            }

            EmptyState {
                parent: grid
                anchors.centerIn: parent
                width: 1.5 * Style.formWidth
                visible: grid.count === 0
                glyph: root.gallery.search !== "" ? "find" : "editor"
                title: root.gallery.search !== "" ? qsTr("No level here matches") : qsTr("You have no levels yet")
                advice: root.gallery.search !== "" ? qsTr("Search for a name, a mode or a campaign, or look under All levels.") : qsTr("Save one in the Editor, or duplicate any level to make it yours.")
            }
        }
        LevelBar {
            id: bar
            Layout.fillWidth: true
            visible: grid.count > 0
            gallery: root.gallery
            onRenameRequested: root.question = GalleryPage.Rename
            onTrashRequested: root.question = GalleryPage.Trash
        }
    }

    When {
        holds: root.question === GalleryPage.Rename

        Confirmation {
            id: renaming
            title: qsTr("Rename the level")
            message: qsTr("Its scores, its medal and its place in campaigns stay.")
            acceptText: qsTr("Rename")
            acceptable: name.text.trim() !== ""
            onCancelled: root.settle()
            onAccepted: {
                root.gallery.rename(name.text);
                root.settle();
            }

            TextField {
                id: name
                Layout.fillWidth: true
                placeholderText: qsTr("Name")
                text: root.gallery.card.title
                Component.onCompleted: forceActiveFocus()
                onAccepted: {
                    if (renaming.acceptable)
                        renaming.accepted();
                }
            }
        }
    }
    When {
        holds: root.question === GalleryPage.Trash

        Confirmation {
            readonly property string campaigns: root.gallery.campaignsNeedingIt()

            title: qsTr("Move %1 to the trash?").arg(root.gallery.card.title)
            message: campaigns !== "" ? qsTr("These campaigns cannot be played without it: %1").arg(campaigns) : qsTr("Its scores are kept, in case you bring it back.")
            acceptText: qsTr("Move to trash")
            onCancelled: root.settle()
            onAccepted: {
                root.gallery.trash();
                root.settle();
            }
        }
    }
    When {
        holds: root.question === GalleryPage.TrashCampaign

        Confirmation {
            title: qsTr("Remove %1?").arg(root.gallery.title)
            message: root.gallery.kind === Gallery.Pack ? qsTr("The pack goes to the trash. Your scores and progress are kept, in case you install it again.") : qsTr("The campaign goes to the trash. Its levels stay.")
            acceptText: qsTr("Remove")
            onCancelled: root.settle()
            onAccepted: {
                root.gallery.trashCampaign();
                root.settle();
            }
        }
    }
    When {
        holds: root.question === GalleryPage.File

        FileDialog {
            title: qsTr("Open a pack, a campaign or a level")
            suffixes: ["coilpack", "coilcampaign", "coil"]
            onCancelled: root.settle()
            onAccepted: path => {
                root.settle();
                root.fileChosen(path);
            }
        }
    }
}
