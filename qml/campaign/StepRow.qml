pragma ComponentBehavior: Bound
import Coil
import QtQuick
import QtQuick.Templates as T

// A campaign's levels in a row. One is moved by dragging it, or with Ctrl and an arrow.
ListView {
    id: root

    required property CampaignEditor campaign
    readonly property real pitch: Style.cardWidth + spacing
    // How far the current level is being dragged, in pixels, and where it would be dropped.
    readonly property real dragged: mouse.drags ? mouse.mouseX + contentX - mouse.grabbedAt : 0
    readonly property int target: Math.max(0, Math.min(count - 1, campaign.current + Math.round(dragged / pitch)))

    // For Left, Right, Home and End.
    function stepFor(key: int): int {
        return [campaign.current - 1, campaign.current + 1, 0, count - 1][key];
    }
    function scrollBy(pixels: real) {
        contentX = Math.max(originX, Math.min(contentX + pixels, originX + contentWidth - width));
    }

    implicitHeight: Math.round((Style.cardWidth - 2 * Style.gap) * Style.pictureShape) + Style.barHeight + Style.padding
    orientation: ListView.Horizontal
    spacing: Style.padding
    cacheBuffer: 0 // as in ScrollList
    interactive: false
    highlightMoveDuration: 0
    activeFocusOnTab: true
    clip: true
    model: campaign.steps
    currentIndex: campaign.current
    Accessible.role: Accessible.List
    Accessible.name: qsTr("Levels, in the order of play")
    Accessible.description: campaign.title
    T.ScrollBar.horizontal: ScrollBar {}
    Keys.onPressed: event => keyMap.press(event)

    delegate: LevelCard {
        id: card

        required property int index
        required property string story
        required property string problem
        // The others make way.
        property real aside: current || (index - root.campaign.current) * (index - root.target) > 0 ? 0 : Math.sign(root.campaign.current - index) * root.pitch

        z: current ? 1 : 0
        details: problem !== "" ? qsTr("Cannot be read") : qsTr("No text before it")
        excerpt: problem === "" ? story.split("\n")[0] : ""
        warns: problem !== ""
        current: index === root.campaign.current
        focused: root.activeFocus
        transform: Translate {
            x: card.current ? root.dragged : card.aside
        }

        Behavior on aside {
            enabled: mouse.drags

            NumberAnimation {
                duration: Style.quick
            }
        }

        Rectangle {
            width: Style.rowHeight
            height: width
            radius: Style.radius
            color: card.current ? Style.accent : Style.scrim

            Caption {
                anchors.centerIn: parent
                text: card.index + 1
                color: card.current ? Style.ink : Style.text
                font.weight: Font.Bold
            }
        }
    }

    KeyMap {
        id: keyMap

        KeyAction {
            keys: ["←", "→"]
            text: qsTr("Choose a level")
            repeats: true
            onTriggered: index => root.campaign.current = root.stepFor(index)
        }
        KeyAction {
            keys: ["Home", "End"]
            text: qsTr("First or last level")
            onTriggered: index => root.campaign.current = root.stepFor(index + 2)
        }
        KeyAction {
            keys: ["Ctrl+←", "Ctrl+→"]
            text: qsTr("Move the level")
            repeats: true
            onTriggered: index => root.campaign.moveTo(root.stepFor(index))
        }
        KeyAction {
            keys: ["Ctrl+Home", "Ctrl+End"]
            text: qsTr("Move it to an end")
            onTriggered: index => root.campaign.moveTo(root.stepFor(index + 2))
        }
        KeyAction {
            keys: ["Enter"]
            text: root.count > 0 ? qsTr("Play from here") : qsTr("Add levels…")
            onTriggered: root.count > 0 ? root.campaign.play() : root.campaign.levelsRequested()
        }
    }
    MouseArea {
        id: mouse

        property real grabbedAt
        property bool drags: false

        parent: root
        anchors.fill: parent
        anchors.bottomMargin: Style.padding
        cursorShape: drags ? Qt.ClosedHandCursor : Qt.OpenHandCursor
        onPressed: event => {
            root.forceActiveFocus();
            const step = root.indexAt(event.x + root.contentX, 0);
            event.accepted = step >= 0;
            if (step >= 0)
                root.campaign.current = step;
            grabbedAt = event.x + root.contentX;
        }
        onPositionChanged: drags = drags || Math.abs(mouseX + root.contentX - grabbedAt) > Style.gap
        onCanceled: drags = false
        onReleased: {
            const step = root.target;
            drags = false;
            root.campaign.moveTo(step);
        }
        onDoubleClicked: root.campaign.play()
        onWheel: event => root.scrollBy(-(event.angleDelta.x || event.angleDelta.y))
    }
    // A level that is held at either end scrolls the row.
    Timer {
        running: mouse.drags && (mouse.mouseX < Style.barHeight || mouse.mouseX > root.width - Style.barHeight)
        repeat: true
        interval: 16
        onTriggered: root.scrollBy(mouse.mouseX < Style.barHeight ? -Style.padding : Style.padding)
    }
}
