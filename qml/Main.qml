pragma ComponentBehavior: Bound
import Coil
import QtQuick
import QtQuick.Window

Window {
    id: root

    required property App app
    readonly property bool playing: app.play.phase !== PlayModel.Idle
    readonly property bool live: app.play.live
    readonly property bool inSettings: app.panel === App.Settings
    // The gallery and the offer of a pack take the place of any panel.
    readonly property bool covered: app.gallery.purpose !== Gallery.Closed || app.packOffer.shown
    readonly property bool inTool: covered || (app.panel !== App.Play && !inSettings)
    property Item toolPages
    property Item focusedBeforeKeys

    // Naming their type here would load all their files before the first frame.
    function loadToolPages() {
        if (inTool && !toolPages)
            toolPages = Qt.createComponent("ToolPages.qml").createObject(page, {
            "app": app
        }) as Item;
    }

    function showKeys() {
        if (live)
            app.play.perform(Command.Pause);
        focusedBeforeKeys = activeFocusItem;
        keySheet.holds = true;
    }

    width: 1280
    height: 720
    minimumWidth: 880
    minimumHeight: 460
    title: qsTr("Coil")
    color: Style.backdrop
    Component.onCompleted: loadToolPages()
    onInToolChanged: loadToolPages()
    onLiveChanged: {
        app.closeSettings();
        keySheet.holds = false;
    }
    onClosing: close => close.accepted = app.mayClose()

    Binding {
        target: Style
        property: "reducedMotion"
        value: root.app.preferences.reducedMotion
    }
    Binding {
        target: Style
        property: "highContrast"
        value: root.app.preferences.highContrast
    }
    Binding {
        target: Style
        property: "colourBlind"
        value: root.app.preferences.colourBlind
    }
    Binding {
        target: Style
        property: "brightness"
        value: root.app.preferences.hauntBrightness / 100
    }
    Binding {
        target: Style
        property: "quality"
        value: root.app.preferences.qualityInUse
    }
    Binding {
        target: Style
        property: "textSize"
        value: root.app.preferences.textPercent / 100
    }
    Binding {
        target: Style
        property: "windowSize"
        value: Qt.size(root.width, root.height)
    }

    Hotkey {
        sequence: "F1"
        text: qsTr("Show these keys")
        onActivated: root.showKeys()
    }
    Hotkey {
        sequences: ["Ctrl+Q", "Ctrl+W"]
        text: qsTr("Quit")
        onActivated: root.close()
    }
    Hotkey {
        sequences: ["F5", "Shift+F5"]
        text: enabled ? qsTr("Back to the editor") : ""
        enabled: root.playing && root.app.panel === App.Editor
        onActivated: root.app.play.leave()
    }
    Hotkey {
        sequence: "F11"
        text: qsTr("Full screen")
        onActivated: root.app.preferences.fullScreen = !root.app.preferences.fullScreen
    }
    Hotkey {
        sequence: "Ctrl+,"
        text: enabled ? qsTr("Settings") : ""
        enabled: root.inSettings || root.app.play.phase === PlayModel.Paused
        onActivated: root.inSettings ? root.app.closeSettings() : root.app.panel = App.Settings
    }

    Hotkey {
        sequence: "Esc"
        enabled: root.app.notice !== "" && !root.live
        onActivated: root.app.notice = ""
    }

    KeepAliveView {}

    When {
        holds: !root.playing && page.visible

        Rail {
            height: root.height
            app: root.app
            Keys.onEscapePressed: page.forceActiveFocus()
        }
    }

    FocusScope {
        id: page
        focus: true
        visible: !root.app.story.shown && !root.app.lobby.shown
        onVisibleChanged: {
            if (visible)
                forceActiveFocus();
        }
        anchors.fill: parent
        anchors.leftMargin: root.playing ? 0 : Style.railWidth

        When {
            holds: root.app.panel === App.Play && !root.playing && !root.covered && page.visible

            HomePage {
                anchors.fill: page
                home: root.app.home
                attended: root.app.attended
                onPartyRequested: root.app.lobby.openParty()
                Component.onCompleted: forceActiveFocus()
            }
        }
        When {
            holds: !root.inSettings && root.playing

            MatchPage {
                anchors.fill: page
                play: root.app.play
                keys: root.app.keys
                preferences: root.app.preferences
                invitationRoom: invitation.made ? invitation.made.x + invitation.made.width : 0
                onSettingsRequested: root.app.panel = App.Settings
                Component.onCompleted: forceActiveFocus()
            }
        }
        When {
            holds: root.inSettings && !root.covered

            SettingsPage {
                anchors.fill: page
                app: root.app
                onClosed: root.app.closeSettings()
                Component.onCompleted: forceActiveFocus()
            }
        }
    }

    When {
        holds: root.app.story.shown

        StoryPage {
            anchors.fill: parent
            story: root.app.story
        }
    }

    When {
        holds: root.app.lobby.shown

        LobbyPage {
            anchors.fill: parent
            model: root.app.lobby
            keys: root.app.keys
        }
    }

    When {
        id: invitation
        holds: root.app.lobby.phones.invited && root.app.play.phase === PlayModel.Paused && !root.inSettings

        Card {
            anchors.left: parent.left
            anchors.bottom: parent.bottom
            anchors.margins: Style.margin

            Invitation {
                phones: root.app.lobby.phones
                side: Style.sideWidth
            }
        }
    }

    When {
        holds: root.app.streaming && root.app.led.sizeMismatch !== ""

        LevelFitQuestion {
            led: root.app.led
            onVisibleChanged: page.forceActiveFocus()
        }
    }

    When {
        id: keySheet
        holds: false

        KeySheet {
            z: 1
            focusedBefore: root.focusedBeforeKeys
            onClosed: keySheet.holds = false

            ControlHints {
                visible: root.playing && !root.inSettings
                play: root.app.play
            }
        }
    }

    DropArea {
        anchors.fill: parent
        enabled: !root.playing && page.visible
        keys: ["text/uri-list"]
        onDropped: drop => root.app.open(drop.urls[0])

        FocusRing {
            visible: (parent as DropArea).containsDrag
            z: 1
        }
    }

    When {
        holds: root.app.notice !== ""

        Notice {
            anchors.horizontalCenter: parent.horizontalCenter
            anchors.top: parent.top
            anchors.topMargin: Style.barHeight + Style.gap
            text: root.app.notice
            onDismissed: root.app.notice = ""
        }
    }

    Announcement {
        text: root.app.notice
    }
}
