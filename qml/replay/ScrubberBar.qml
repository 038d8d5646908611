import Coil
import QtQuick
import QtQuick.Layouts

// Above the view: what is being watched, how it is looked at, and what can be made of it.
RowLayout {
    id: root

    required property ReplaysModel replays
    required property Scrubber scrubber
    required property Preferences preferences
    // What has just been exported.
    property string saved
    signal exportChosen(string suffix)
    signal filmChosen(string suffix)

    function offerExports() {
        if (!replays.exporter.job.running)
            exports.open();
    }

    Layout.margins: Style.gap
    Layout.rightMargin: Style.padding
    spacing: Style.gap

    Connections {
        function onSaved(path: string) {
            root.saved = path;
        }

        target: root.replays.exporter
    }
    Timer {
        running: root.saved !== ""
        interval: Style.lingering
        onTriggered: root.saved = ""
    }

    IconButton {
        glyph: "previous"
        text: qsTr("Back to the library")
        shortcut: qsTr("Esc")
        onClicked: root.replays.close()
    }
    TitleBlock {
        Layout.minimumWidth: Math.min(implicitWidth, Style.cardWidth)
        title: root.scrubber.title
        details: root.saved ? qsTr("Saved as %1").arg(root.saved) : root.scrubber.details
        stressed: root.saved !== ""
    }
    IconButton {
        visible: root.scrubber.isDark
        glyph: "lights"
        text: lit ? qsTr("Lights off") : qsTr("Lights on")
        shortcut: "H"
        lit: root.scrubber.lightsOn
        onClicked: root.scrubber.lightsOn = !lit
    }
    IconButton {
        glyph: "star"
        text: qsTr("Play the highlights")
        shortcut: "B"
        lit: root.scrubber.playsHighlights
        role: Accessible.CheckBox
        onClicked: root.scrubber.switchHighlights()
    }
    ViewButton {
        view: root.scrubber.view
        shortcut: "V"
        onClicked: root.scrubber.view.switchView()
    }
    IconButton {
        glyph: "more"
        text: qsTr("More")
        onClicked: more.open()

        Menu {
            id: more

            MenuItem {
                text: qsTr("LED dots")
                shortcut: "C"
                chosen: root.preferences.ledLook
                onTriggered: root.preferences.ledLook = !chosen
            }
            MenuItem {
                enabled: !root.scrubber.isClip
                text: qsTr("Inputs")
                shortcut: "N"
                chosen: root.scrubber.showsInputs
                onTriggered: root.scrubber.showsInputs = !chosen
            }
            MenuItem {
                enabled: !root.scrubber.isClip
                text: qsTr("Search overlay")
                shortcut: "S"
                chosen: root.scrubber.showsSearch
                onTriggered: root.scrubber.switchSearch()
            }
            MenuSeparator {}
            MenuItem {
                enabled: !root.scrubber.isClip
                glyph: "editor"
                text: qsTr("Open the level in the editor")
                onTriggered: root.replays.editLevel()
            }
            MenuItem {
                enabled: !root.scrubber.isInLibrary
                glyph: "add"
                text: enabled ? qsTr("Add to the library") : qsTr("In the library")
                onTriggered: root.replays.addToLibrary()
            }
        }
    }
    BarButton {
        enabled: !root.replays.exporter.job.running
        text: qsTr("Export")
        shortcut: "E"
        onClicked: exports.open()

        Menu {
            id: exports

            MenuItem {
                text: qsTr("This picture")
                shortcut: "PNG"
                onTriggered: root.exportChosen("png")
            }
            MenuItem {
                text: qsTr("Animation…")
                shortcut: "GIF"
                onTriggered: root.filmChosen("gif")
            }
            MenuItem {
                enabled: root.replays.exporter.canMakeMp4
                text: enabled ? qsTr("Video…") : qsTr("Video: install ffmpeg")
                shortcut: "MP4"
                onTriggered: root.filmChosen("mp4")
            }
            MenuItem {
                text: root.scrubber.transport.hasRange || root.scrubber.isClip ? qsTr("Clip, for watching only") : qsTr("Replay, to share")
                onTriggered: root.exportChosen("coilreplay")
            }
        }
    }
    BarButton {
        visible: root.scrubber.isSolo && !root.scrubber.isClip
        text: qsTr("Race the ghost")
        tip: qsTr("Play the same seed and settings beside this run (G)")
        onClicked: root.replays.race()
    }
    BarButton {
        visible: !root.scrubber.isClip
        primary: true
        text: qsTr("Take over from here")
        tip: qsTr("Play on in seat %1, for no record (T)").arg(Math.max(root.scrubber.seat, 0) + 1)
        onClicked: root.replays.takeOver()
    }
}
