pragma ComponentBehavior: Bound
import Coil
import QtQuick

// Whatever LevelFiles has to ask.
Item {
    id: root

    required property LevelFiles files
    required property string levelName

    When {
        holds: root.files.question === LevelFiles.SaveFirst

        Confirmation {
            title: qsTr("Save your changes?")
            message: qsTr("%1 has changes that are not saved.").arg(root.levelName)
            acceptText: qsTr("Save")
            otherText: qsTr("Discard")
            onAccepted: root.files.save()
            onOtherChosen: root.files.discard()
            onCancelled: root.files.cancel()
        }
    }
    When {
        holds: root.files.question === LevelFiles.Overwrite

        Confirmation {
            title: qsTr("Replace the file?")
            message: qsTr("Another program has changed %1. Saving replaces those changes, except for comments.").arg(root.files.path)
            acceptText: qsTr("Replace")
            otherText: qsTr("Save as…")
            onAccepted: {
                root.files.keepMine();
                root.files.save();
            }
            onOtherChosen: root.files.ask(LevelFiles.SaveAs)
            onCancelled: root.files.cancel()
        }
    }
    When {
        holds: root.files.question === LevelFiles.Recover

        Confirmation {
            title: qsTr("Recover your work?")
            message: root.files.orphanText
            acceptText: qsTr("Recover")
            otherText: qsTr("Discard")
            onAccepted: root.files.recover()
            onOtherChosen: root.files.discard()
            onCancelled: root.files.cancel()
        }
    }
    When {
        holds: root.files.question === LevelFiles.SaveAs

        FileDialog {
            saves: true
            folder: root.files.folder()
            suffixes: ["coil"]
            name: root.files.baseName() + ".coil"
            onAccepted: path => root.files.saveAs(path)
            onCancelled: root.files.cancel()
        }
    }
    When {
        holds: root.files.question === LevelFiles.Export

        FileDialog {
            title: qsTr("Export as TMX or TMJ")
            saves: true
            folder: root.files.folder()
            suffixes: ["tmx", "tmj"]
            name: root.files.baseName() + ".tmx"
            onAccepted: path => root.files.exportTo(path)
            onCancelled: root.files.cancel()
        }
    }
}
