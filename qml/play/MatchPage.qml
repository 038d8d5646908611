pragma ComponentBehavior: Bound
import Coil
import QtQuick

FocusScope {
    id: root

    required property PlayModel play
    required property KeyBindings keys
    required property Preferences preferences
    readonly property bool paused: play.phase === PlayModel.Paused
    readonly property bool over: play.phase === PlayModel.Over
    readonly property string restartHint: (keys.severalPlay ? qsTr("Hold %1") : "%1").arg(keys.sharedLabel(Command.Restart))
    readonly property bool briefsInBand: briefing.made !== null && (side.visible || headIsLow || briefing.made.height > 0.3 * views.height)
    // It stays true until the briefing is over, since the band itself moves the head.
    property bool headIsLow: false
    property bool showsResults: false
    signal settingsRequested

    onOverChanged: showsResults = false
    Keys.onPressed: event => {
        event.accepted = true;
        if (keys.severalPlay && keys.isKeyFor(Command.Restart, event.nativeScanCode))
            restart.held = restart.held || !event.isAutoRepeat;
        else if (over && !showsResults && keys.isKeyFor(Command.Pause, event.nativeScanCode))
            showsResults = true;
        else
            event.accepted = play.pressKey(event.nativeScanCode, event.isAutoRepeat);
        // The digits lie beside the second seat's keys.
        if (!event.accepted && event.key >= Qt.Key_1 && event.key <= Qt.Key_6 && !(keys.severalPlay && play.live))
            views.snapped(event.key - Qt.Key_1);
    }
    Keys.onReleased: event => {
        if (keys.isKeyFor(Command.Restart, event.nativeScanCode))
            restart.held = false;
        play.releaseKey(event.nativeScanCode);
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
        reserve: root.briefsInBand ? briefing.made.height + Style.margin : 0
        showsMap: !side.visible && !root.showsResults
        anchors.rightMargin: root.showsResults ? Style.resultsWidth : 0
        view: root.play.view
        showsLeds: root.preferences.ledLook

        // The first view is the first person's. Only the wheel gets past this to the camera.
        MouseArea {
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
        visible: root.play.hud.seatCount > 1 && !root.showsResults
        hud: root.play.hud
        views: views
    }

    // The camera keeps a lone player's head away from the corners.
    Abilities {
        id: abilities
        anchors.left: views.left
        anchors.top: views.top
        anchors.margins: Style.padding
        visible: !side.visible && !root.showsResults
        hud: root.play.hud
        onlySeat: hud.mainSeat
    }

    Connections {
        function onMoved() {
            const height = views.firstArea.height;
            if (briefing.made && !root.briefsInBand && height > 0 && views.firstViewpoint.headPixel.y > 0.56 * height)
                root.headIsLow = true;
            lessonCards.dodge();
        }

        target: views.firstViewpoint
        enabled: !side.visible && (root.play.briefing || lessonCards.implicitHeight > 0)
    }

    // With several seats they lie over the standings. Otherwise they take a top corner, and dodge the head.
    LessonCards {
        id: lessonCards

        property bool atLeft: false

        function dodge() {
            const head = views.firstViewpoint.headPixel;
            const clear = Style.thumbnailWidth;
            if (head.y < y - views.y + height + clear && Math.abs(head.x - views.width / 2) > views.width / 2 - width - clear)
                atLeft = head.x > views.width / 2;
        }

        x: side.visible ? side.x : atLeft ? Style.padding : views.width - width - Style.gap
        y: side.visible ? side.y + Math.max(side.standingsHeight - height, 0) : atLeft ? abilities.y + abilities.height + Style.gap : views.y + Style.gap
        width: side.visible ? side.width : Style.formWidth
        opacity: root.play.briefing || side.visible ? 1 : Style.veiled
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
            anchors.bottomMargin: Style.padding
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
