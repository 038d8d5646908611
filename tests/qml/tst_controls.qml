import Coil
import QtQuick
import QtQuick.Layouts

PageTest {
    id: test

    property list<string> answers

    function init() {
        answers = [];
    }

    function test_theFileDialogWalksToAFileByKeys() {
        const folder = fixture.folderWith(["a.txt", "deep/B.COIL", "deep/c.coil"]);
        const dialog = open(fileDialog, {
            folder
        });
        verify(!withText(dialog, "a.txt"));
        keyClick(Qt.Key_Down);
        keyClick(Qt.Key_Return);
        tryVerify(() => withText(dialog, "B.COIL"));
        keyClick(Qt.Key_Down);
        keyClick(Qt.Key_Down);
        keyClick(Qt.Key_Return);
        compare(Array.from(answers), [`${folder}/deep/c.coil`]);
    }

    // Outside the window, no frame comes to bring the layout up to date.
    function test_aLayoutLetsGoOfItemsAsTheyAreDeleted() {
        const row = open(changingRow, {});
        compare(row.implicitWidth, 120);
        row.parent = null;
        row.count = 1;
        tryCompare(row, "implicitWidth", 110);
        row.hasLast = false;
        tryCompare(row, "implicitWidth", 10);
    }

    function test_theFileDialogOpensOnlyWhatExists() {
        const dialog = open(fileDialog, {
            folder: fixture.folderWith([])
        });
        type("lost");
        keyClick(Qt.Key_Return);
        verify(withText(dialog, "There is no file called “lost”."));
        keyClick(Qt.Key_Escape);
        compare(Array.from(answers), ["cancelled"]);
    }

    function test_savingAddsTheSuffixAndAsksBeforeReplacing() {
        const folder = fixture.folderWith(["old.coil"]);
        const dialog = open(fileDialog, {
            folder,
            saves: true,
            name: "proposed.coil"
        });
        type("new");
        keyClick(Qt.Key_Return);
        dialog.name = "old";
        keyClick(Qt.Key_Return);
        compare(answers.length, 1);
        mouseClick(withText(dialog, "Replace"));
        compare(Array.from(answers), [`${folder}/new.coil`, `${folder}/old.coil`]);
    }

    function test_aConfirmationAnswersToKeysAndMouse() {
        const sheet = open(confirmation);
        keyClick(Qt.Key_Return);
        keyClick(Qt.Key_Escape);
        mouseClick(withText(sheet, "Discard"));
        compare(Array.from(answers), ["accepted", "cancelled", "other"]);
    }

    function test_aMenuAnswersToKeys() {
        const menu = open(menuButton).menu;
        menu.open();
        tryVerify(() => menu.opened);
        keyClick(Qt.Key_Down);
        keyClick(Qt.Key_Down);
        keyClick(Qt.Key_Return);
        compare(Array.from(answers), ["second"]);
        verify(!menu.visible);
    }

    name: "Controls"

    Component {
        id: fileDialog
        FileDialog {
            suffixes: ["coil"]
            onAccepted: path => test.answers.push(path)
            onCancelled: test.answers.push("cancelled")
        }
    }
    Component {
        id: confirmation
        Confirmation {
            acceptText: "Save"
            otherText: "Discard"
            onAccepted: test.answers.push("accepted")
            onOtherChosen: test.answers.push("other")
            onCancelled: test.answers.push("cancelled")

            Caption {
                text: "More"
            }
        }
    }
    Component {
        id: changingRow
        RowLayout {
            id: row

            property int count: 2
            property bool hasLast: true

            spacing: 0

            Each {
                model: row.count

                Item {
                    implicitWidth: 10
                }
            }
            When {
                holds: row.hasLast

                Item {
                    implicitWidth: 100
                }
            }
        }
    }
    Component {
        id: menuButton
        Item {
            readonly property Menu menu: Menu {
                MenuItem {
                    onTriggered: test.answers.push("first")
                }
                MenuSeparator {}
                MenuItem {
                    onTriggered: test.answers.push("second")
                }
            }
        }
    }
}
