import Coil
import QtQuick

// The scrubber's keys, as far as its controls leave them over. They are those of video tools.
Item {
    id: root

    required property ReplaysModel replays
    required property Scrubber scrubber
    required property Preferences preferences
    readonly property Transport transport: scrubber.transport
    property bool holdsK: false
    signal exportRequested
    signal bookmarkRequested
    signal zoomed(real factor)
    signal snapped(int face)

    onActiveFocusChanged: holdsK = false
    Keys.onPressed: event => keyMap.press(event)
    Keys.onReleased: event => {
        if (event.key === Qt.Key_K)
            holdsK = false;
    }

    KeyMap {
        id: keyMap

        KeyAction {
            keys: ["Space", "Enter"]
            text: qsTr("Play or pause")
            onTriggered: root.transport.direction === 0 ? root.transport.play(1) : root.transport.pause()
        }
        KeyAction {
            keys: ["J", "L"]
            enabled: root.holdsK
            repeats: true
            onTriggered: root.transport.step(direction)
        }
        KeyAction {
            keys: ["J", "L"]
            text: qsTr("Backwards or forwards, faster each time")
            onTriggered: root.transport.shuttle(direction)
        }
        KeyAction {
            keys: ["K"]
            text: qsTr("Pause; hold for J and L to step")
            onTriggered: {
                root.holdsK = true;
                root.transport.pause();
            }
        }
        KeyAction {
            keys: [",", "."]
            text: qsTr("Slower or faster")
            onTriggered: root.transport.shiftSpeed(direction)
        }
        KeyAction {
            keys: ["←", "→"]
            text: qsTr("One tick")
            repeats: true
            onTriggered: root.transport.step(direction)
        }
        KeyAction {
            keys: ["Shift+←", "Shift+→"]
            text: qsTr("One second")
            repeats: true
            onTriggered: root.transport.step(direction * root.transport.second)
        }
        KeyAction {
            keys: ["Ctrl+←", "Ctrl+→"]
            text: qsTr("Ten seconds")
            repeats: true
            onTriggered: root.transport.step(direction * 10 * root.transport.second)
        }
        KeyAction {
            keys: ["A", "D"]
            text: qsTr("One move")
            repeats: true
            onTriggered: root.scrubber.stepMove(direction)
        }
        KeyAction {
            keys: ["↑", "↓"]
            text: qsTr("Previous or next marker")
            repeats: true
            onTriggered: root.scrubber.jump(direction)
        }
        KeyAction {
            keys: ["Home", "End"]
            text: qsTr("Start or end")
            onTriggered: index => root.transport.seek(index === 0 ? root.transport.first : root.transport.last)
        }
        KeyAction {
            keys: ["I"]
            text: qsTr("Start the range here")
            onTriggered: root.transport.rangeFrom = root.transport.tick
        }
        KeyAction {
            keys: ["O"]
            text: qsTr("End the range here")
            onTriggered: root.transport.rangeTo = root.transport.tick
        }
        KeyAction {
            keys: ["X"]
            text: qsTr("Clear the range")
            onTriggered: root.transport.clearRange()
        }
        KeyAction {
            keys: ["R"]
            text: qsTr("Loop the range")
            onTriggered: root.transport.loops = !root.transport.loops
        }
        KeyAction {
            keys: ["M"]
            text: qsTr("Add a bookmark")
            onTriggered: root.bookmarkRequested()
        }
        KeyAction {
            keys: ["Del"]
            text: qsTr("Remove the bookmark")
            onTriggered: root.scrubber.markers.removeBookmark(root.transport.tick)
        }
        KeyAction {
            keys: ["-", "+", "="]
            text: qsTr("Zoom the timeline")
            repeats: true
            onTriggered: index => root.zoomed(index === 0 ? 0.5 : 2)
        }
        KeyAction {
            keys: ["0"]
            text: qsTr("Show the whole timeline")
            onTriggered: root.zoomed(0)
        }
        KeyAction {
            keys: ["V"]
            text: qsTr("Flat or 3D")
            onTriggered: root.scrubber.view.switchView()
        }
        KeyAction {
            keys: ["C"]
            text: qsTr("LED dots")
            onTriggered: root.preferences.ledLook = !root.preferences.ledLook
        }
        KeyAction {
            keys: ["F"]
            text: qsTr("Next camera")
            onTriggered: root.scrubber.nextCamera()
        }
        KeyAction {
            keys: ["1", "2", "3", "4", "5", "6"]
            text: qsTr("Look at a face of the cube")
            onTriggered: index => root.snapped(index)
        }
        KeyAction {
            keys: ["H"]
            text: qsTr("Lights on or off")
            onTriggered: root.scrubber.lightsOn = !root.scrubber.lightsOn
        }
        KeyAction {
            keys: ["B"]
            text: qsTr("Play the highlights")
            onTriggered: root.scrubber.switchHighlights()
        }
        KeyAction {
            keys: ["N"]
            text: qsTr("Inputs")
            onTriggered: root.scrubber.showsInputs = !root.scrubber.showsInputs
        }
        KeyAction {
            keys: ["S"]
            text: qsTr("Search overlay")
            onTriggered: root.scrubber.switchSearch()
        }
        KeyAction {
            keys: ["W"]
            text: qsTr("Find the way out")
            onTriggered: root.scrubber.moment.hasWayOut ? root.replays.takeWayOut() : root.scrubber.moment.findWayOut()
        }
        KeyAction {
            keys: ["T"]
            text: qsTr("Take over from here")
            onTriggered: root.replays.takeOver()
        }
        KeyAction {
            keys: ["G"]
            text: qsTr("Race the ghost")
            onTriggered: root.replays.race()
        }
        KeyAction {
            keys: ["E"]
            text: qsTr("Export")
            onTriggered: root.exportRequested()
        }
        KeyAction {
            keys: ["Esc"]
            text: qsTr("Back to the library")
            onTriggered: root.replays.exporter.job.running ? root.replays.exporter.job.cancel() : root.replays.close()
        }
    }
}
