pragma ComponentBehavior: Bound
import Coil
import QtQuick

// The library, or the replay that is open.
FocusScope {
    id: root

    required property ReplaysModel replays
    required property Preferences preferences
    property Item shown
    property bool choosesFile: false
    // A picture is saved too quickly to be worth a bar.
    readonly property bool exports: replays.exporter.job.running && replays.exporter.job.progress > 0
    signal playRequested

    // Each replay gets a page of its own, so that nothing of the last one lingers.
    function showPage() {
        if (shown) {
            shown.visible = false;
            shown.enabled = false;
            shown.destroy();
        }
        shown = (replays.scrubber ? scrubberPage.createObject(root, {
            scrubber: replays.scrubber
        }) : libraryPage.createObject(root)) as Item;
        shown.forceActiveFocus();
    }
    function closeDialog() {
        choosesFile = false;
        shown.forceActiveFocus();
    }

    Component.onCompleted: showPage()

    Connections {
        function onOpened() {
            root.showPage();
        }

        target: root.replays
        enabled: root.visible
    }
    Hotkey {
        sequence: "Ctrl+O"
        text: qsTr("Open a replay")
        enabled: root.visible
        onActivated: root.choosesFile = true
    }

    Component {
        id: libraryPage

        LibraryPage {
            anchors.fill: parent
            anchors.bottomMargin: root.exports ? Style.barHeight : 0
            enabled: !root.choosesFile
            library: root.replays.library
            onChosen: path => root.replays.open(path)
            onFileRequested: root.choosesFile = true
            onPlayRequested: root.playRequested()
        }
    }
    Component {
        id: scrubberPage

        ScrubberPage {
            anchors.fill: parent
            anchors.bottomMargin: root.exports ? Style.barHeight : 0
            enabled: !root.choosesFile
            replays: root.replays
            preferences: root.preferences
        }
    }

    When {
        holds: root.exports

        ExportProgress {
            anchors.bottom: root.bottom
            width: root.width
            exporter: root.replays.exporter
        }
    }
    When {
        holds: root.choosesFile

        FileDialog {
            z: 1
            title: qsTr("Open a replay")
            suffixes: ["coilreplay"]
            folder: root.replays.lastFolder
            onCancelled: root.closeDialog()
            onAccepted: path => {
                root.closeDialog();
                root.replays.open(path);
            }
        }
    }
}
