pragma ComponentBehavior: Bound
import Coil
import QtQuick

// Whatever a DocumentFile has to ask.
Item {
    id: root

    required property DocumentFile files

    When {
        holds: root.files.question === DocumentFile.SaveFirst

        Confirmation {
            title: qsTr("Save your changes?")
            message: qsTr("%1 has changes that are not saved.").arg(root.files.name)
            acceptText: qsTr("Save")
            otherText: qsTr("Discard")
            onAccepted: root.files.save()
            onOtherChosen: root.files.discard()
            onCancelled: root.files.cancel()
        }
    }
    When {
        holds: root.files.question === DocumentFile.Overwrite

        Confirmation {
            title: qsTr("Replace the file?")
            message: qsTr("Another program has changed %1. Saving replaces those changes, except for comments.").arg(root.files.path)
            acceptText: qsTr("Replace")
            otherText: qsTr("Save as…")
            onAccepted: {
                root.files.keepMine();
                root.files.save();
            }
            onOtherChosen: root.files.ask(DocumentFile.SaveAs)
            onCancelled: root.files.cancel()
        }
    }
    When {
        holds: root.files.question === DocumentFile.Recover

        Confirmation {
            title: qsTr("Recover your work?")
            message: root.files.leftoverText
            acceptText: qsTr("Recover")
            otherText: qsTr("Discard")
            onAccepted: root.files.recover()
            onOtherChosen: root.files.discard()
            onCancelled: root.files.cancel()
        }
    }
    When {
        holds: root.files.question === DocumentFile.SaveAs

        FileDialog {
            saves: true
            folder: root.files.folder()
            suffixes: [root.files.suffix]
            name: `${root.files.baseName()}.${root.files.suffix}`
            onAccepted: path => root.files.saveAs(path)
            onCancelled: root.files.cancel()
        }
    }
    When {
        holds: root.files.question === DocumentFile.Export

        FileDialog {
            title: qsTr("Export as TMX or TMJ")
            saves: true
            folder: root.files.folder()
            suffixes: ["tmx", "tmj"]
            name: root.files.baseName() + ".tmx"
            onAccepted: path => (root.files as LevelFiles).exportTo(path)
            onCancelled: root.files.cancel()
        }
    }
}
