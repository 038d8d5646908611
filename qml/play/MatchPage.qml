pragma ComponentBehavior: Bound
import Coil
import QtQuick

FocusScope {
    id: root

    required property PlayModel play
    required property KeyBindings keys
    required property Preferences preferences
    // How much of the left side is taken while the match is paused.
    property real invitationRoom: 0
    readonly property bool paused: play.phase === PlayModel.Paused
    readonly property bool over: play.phase === PlayModel.Over
    readonly property string restartHint: (keys.severalPlay ? qsTr("Hold %1") : "%1").arg(keys.sharedLabel(Command.Restart))
    readonly property bool briefsInBand: briefing.made !== null && (play.hud.seatCount > 1 || headIsLow || briefing.made.height > 0.3 * views.height)
    // It stays true until the briefing is over, since the band itself moves the head.
    property bool headIsLow: false
    property bool showsResults: false
    readonly property real sideRoom: play.hud.seatCount > 1 && !showsResults ? Style.sideWidth + Style.gap : 0
    // Many small views need the room of the standings, and their strips have the scores.
    readonly property bool isCrowded: play.view.seats.length > 4 && play.view.seats.length === play.hud.seatCount && width < 6 * Style.sideWidth
    readonly property real lessonsRoom: lessonCards.count > 0 ? lessonCards.height + Style.gap + Style.tight : 0
    signal settingsRequested

    onOverChanged: showsResults = false
    // F1 may have been chosen for a command.
    Keys.onShortcutOverride: event => event.accepted = event.key === Qt.Key_F1 && [...Commands.ofSeat, ...Commands.shared].some(command => keys.isKeyFor(command, event.nativeScanCode))
    Keys.onPressed: event => {
        event.accepted = true;
        if (keys.severalPlay && keys.isKeyFor(Command.Restart, event.nativeScanCode))
            restart.held = restart.held || !event.isAutoRepeat;
        else if (over && !showsResults && keys.isKeyFor(Command.Pause, event.nativeScanCode))
            showsResults = true;
        else
            event.accepted = play.pressKey(event.nativeScanCode, event.isAutoRepeat);
        if (!event.accepted)
            keyMap.press(event);
    }
    Keys.onReleased: event => {
        if (keys.isKeyFor(Command.Restart, event.nativeScanCode))
            restart.held = false;
        play.releaseKey(event.nativeScanCode);
    }

    // The model works these, by their scan codes.
    KeyMap {
        Each {
            model: Commands.shared.length

            KeyAction {
                required property int index
                readonly property int command: Commands.shared[index]

                keys: [command === Command.Restart ? root.restartHint : root.keys.sharedLabel(command)]
                text: Commands.sharedPurposes[index]
            }
        }
    }
    KeyMap {
        id: keyMap

        KeyAction {
            keys: ["1", "2", "3", "4", "5", "6"]
            text: root.play.view.picture.isCube ? qsTr("Look at a face of the cube") : ""
            enabled: !(root.keys.severalPlay && root.play.live) // They lie beside the second seat's keys.
            onTriggered: index => views.snapped(index)
        }
    }
    Announcement {
        text: root.play.hud.verdict ? Array.of(root.play.hud.verdict, root.play.hud.death, root.play.hud.result, root.play.isRecord ? qsTr("A new record!") : "").filter(part => part).join(". ") : root.play.briefing ? root.play.hud.goal : ""
    }
    ScreenSaver {
        inhibited: root.play.live
    }

    // The results wait, so that the end can be seen.
    Timer {
        running: root.over && !root.showsResults
        interval: root.play.hud.abandoned ? 0 : root.play.hud.ranksTime && root.play.hud.death === "" ? Style.finaleDelay : Style.resultsDelay
        onTriggered: root.showsResults = true
    }

    Views {
        id: views
        objectName: "views"
        hud: root.play.hud
        anchors.fill: parent
        anchors.topMargin: Style.barHeight
        anchors.bottomMargin: signs.height
        anchors.leftMargin: side.visible ? Style.sideWidth + Style.gap : 0
        reserve: root.lessonsRoom - inset + (root.briefsInBand ? briefing.made.height + Style.padding : 0)
        inset: rows > 1 && !root.briefsInBand ? root.lessonsRoom : 0
        sharedWidth: root.width - root.sideRoom - anchors.rightMargin
        showsScores: root.isCrowded && !root.play.briefing && !root.showsResults
        showsMap: root.play.hud.seatCount === 1 && !root.showsResults
        anchors.rightMargin: root.showsResults ? Style.resultsWidth : 0
        view: root.play.view
        showsLeds: root.preferences.ledLook

        // The first view is the first person's. Only the wheel gets past this to the camera.
        MouseArea {
            objectName: "mouseView"
            z: 1
            y: views.firstArea.y
            width: views.firstArea.width
            height: views.firstArea.height
            visible: root.play.mouseSeat >= 0
            hoverEnabled: true
            preventStealing: true
            acceptedButtons: Qt.LeftButton | Qt.RightButton
            cursorShape: Qt.CrossCursor
            onPositionChanged: root.play.point(Qt.point(mouseX, mouseY))
            onPressed: mouse => root.play.click(mouse.button)
        }
    }

    SignBar {
        id: signs
        anchors.left: views.left
        anchors.right: views.right
        anchors.bottom: parent.bottom
        hud: root.play.hud
    }

    TopBar {
        width: parent.width
        height: Style.barHeight
        centre: views.x + views.width / 2
        visible: !root.showsResults
        enabled: !root.paused
        play: root.play
        keys: root.keys
        showsLeds: root.preferences.ledLook
    }

    MatchSide {
        id: side
        anchors.top: views.top
        anchors.bottom: views.bottom
        anchors.left: parent.left
        anchors.topMargin: Style.gap
        anchors.bottomMargin: Style.padding
        anchors.leftMargin: Style.padding
        width: Style.sideWidth - Style.padding
        visible: root.sideRoom > 0 && !root.isCrowded
        hud: root.play.hud
        views: views
    }

    // The camera keeps a lone player's head away from the corners.
    Abilities {
        anchors.left: views.left
        anchors.top: views.top
        anchors.margins: Style.padding
        visible: root.play.hud.seatCount === 1 && !root.showsResults
        hud: root.play.hud
        onlySeat: hud.mainSeat
    }

    Connections {
        function onMoved() {
            headCheck.start();
        }

        target: views.firstViewpoint
        enabled: root.play.briefing
    }
    // It waits, since the head also moves while the view is being resized.
    Timer {
        id: headCheck
        interval: 0
        onTriggered: {
            const height = views.firstArea.height;
            if (briefing.made && !root.briefsInBand && height > 0 && views.firstViewpoint?.headPixel.y > 0.56 * height)
                root.headIsLow = true;
        }
    }

    // The views make room for them.
    LessonCards {
        id: lessonCards
        anchors.horizontalCenter: views.horizontalCenter
        anchors.bottom: views.bottom
        anchors.bottomMargin: Style.gap
        width: Math.min(count * 2.25 * Style.formWidth, views.width - 2 * Style.padding)
        lessons: root.play.lessons
    }

    // It has a band below the views, unless it is small and clear of a lone head.
    When {
        id: briefing
        holds: root.play.briefing
        onMadeChanged: root.headIsLow = false

        Briefing {
            objectName: "briefing"
            anchors.horizontalCenter: views.horizontalCenter
            anchors.bottom: views.bottom
            anchors.bottomMargin: root.lessonsRoom + Style.gap
            width: Math.min(implicitWidth, views.width - 2 * Style.padding)
            play: root.play
        }
    }

    When {
        holds: root.play.phase === PlayModel.Running && root.play.hud.verdict !== ""

        Card {
            anchors.centerIn: views
            padding: Style.margin

            Heading {
                text: root.play.hud.verdict
            }
            Paragraph {
                horizontalAlignment: Text.AlignHCenter
                text: root.play.hud.death
            }
        }
    }

    When {
        holds: root.paused

        PauseMenu {
            leftRoom: root.invitationRoom + Style.gap
            play: root.play
            keys: root.keys
            showsLeds: root.preferences.ledLook
            restartHint: root.restartHint
            onSettingsRequested: root.settingsRequested()
        }
    }

    When {
        holds: root.showsResults && root.play.cup.active

        CupResults {
            play: root.play
        }
    }

    When {
        holds: root.showsResults && !root.play.cup.active

        Results {
            play: root.play
            restartHint: root.restartHint
        }
    }

    RestartHold {
        id: restart
        anchors.horizontalCenter: views.horizontalCenter
        anchors.top: views.top
        z: 1
        onFinished: root.play.perform(Command.Restart)
    }
}
