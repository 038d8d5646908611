import Coil
import QtQuick

// The scrubber's keys, as far as its controls leave them over. They are those of video tools.
Item {
    required property ReplaysModel replays
    required property Scrubber scrubber
    required property Preferences preferences
    readonly property Transport transport: scrubber.transport
    property bool holdsK: false
    signal exportRequested
    signal bookmarkRequested
    signal zoomed(real factor)
    signal snapped(int face)

    // Keys that go on while they are held.
    function repeat(key: int, modifiers: int): bool {
        const stride = modifiers & Qt.ControlModifier ? 10 * transport.second : modifiers & Qt.ShiftModifier ? transport.second : 1;
        if (holdsK && (key === Qt.Key_J || key === Qt.Key_L))
            key = key === Qt.Key_J ? Qt.Key_Left : Qt.Key_Right;
        switch (key) {
        case Qt.Key_Left: transport.step(-stride); break;
        case Qt.Key_Right: transport.step(stride); break;
        case Qt.Key_A: scrubber.stepMove(-1); break;
        case Qt.Key_D: scrubber.stepMove(1); break;
        case Qt.Key_Up: scrubber.jump(-1); break;
        case Qt.Key_Down: scrubber.jump(1); break;
        case Qt.Key_Plus:
        case Qt.Key_Equal: zoomed(2); break;
        case Qt.Key_Minus: zoomed(0.5); break;
        default: return false;
        }
        return true;
    }
    function press(key: int): bool {
        switch (key) {
        case Qt.Key_Space:
        case Qt.Key_Return: transport.direction === 0 ? transport.play(1) : transport.pause(); break;
        case Qt.Key_J: transport.shuttle(-1); break;
        case Qt.Key_K: holdsK = true; transport.pause(); break;
        case Qt.Key_L: transport.shuttle(1); break;
        case Qt.Key_Comma: transport.shiftSpeed(-1); break;
        case Qt.Key_Period: transport.shiftSpeed(1); break;
        case Qt.Key_Home: transport.seek(transport.first); break;
        case Qt.Key_End: transport.seek(transport.last); break;
        case Qt.Key_I: transport.rangeFrom = transport.tick; break;
        case Qt.Key_O: transport.rangeTo = transport.tick; break;
        case Qt.Key_X: transport.clearRange(); break;
        case Qt.Key_R: transport.loops = !transport.loops; break;
        case Qt.Key_M: bookmarkRequested(); break;
        case Qt.Key_Delete: scrubber.markers.removeBookmark(transport.tick); break;
        case Qt.Key_0: zoomed(0); break;
        case Qt.Key_V: scrubber.view.switchView(); break;
        case Qt.Key_C: preferences.ledLook = !preferences.ledLook; break;
        case Qt.Key_F: scrubber.nextCamera(); break;
        case Qt.Key_H: scrubber.lightsOn = !scrubber.lightsOn; break;
        case Qt.Key_B: scrubber.switchHighlights(); break;
        case Qt.Key_N: scrubber.showsInputs = !scrubber.showsInputs; break;
        case Qt.Key_S: scrubber.switchSearch(); break;
        case Qt.Key_W: scrubber.moment.hasWayOut ? replays.takeWayOut() : scrubber.moment.findWayOut(); break;
        case Qt.Key_T: replays.takeOver(); break;
        case Qt.Key_G: replays.race(); break;
        case Qt.Key_E: exportRequested(); break;
        case Qt.Key_Escape: replays.exporter.job.running ? replays.exporter.job.cancel() : replays.close(); break;
        default:
            if (key < Qt.Key_1 || key > Qt.Key_6)
                return false;
            snapped(key - Qt.Key_1);
        }
        return true;
    }

    onActiveFocusChanged: holdsK = false
    Keys.onPressed: event => {
        const isPlain = !event.isAutoRepeat && !(event.modifiers & (Qt.ControlModifier | Qt.AltModifier));
        event.accepted = repeat(event.key, event.modifiers) || (isPlain && press(event.key));
    }
    Keys.onReleased: event => {
        if (event.key === Qt.Key_K)
            holdsK = false;
    }
}
