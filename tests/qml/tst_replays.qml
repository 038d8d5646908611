import Coil
import QtQuick

PageTest {
    readonly property ReplaysModel replays: application.replays

    function openLibrary() {
        const page = open(replaysPage);
        tryVerify(() => withText(page, "3 bots"));
        return page;
    }
    function openCube() {
        const page = openLibrary();
        mouseClick(withText(page, "3 bots"));
        tryVerify(() => replays.scrubber);
        waitForRendering(page);
        keyClick(Qt.Key_K);
        keyClick(Qt.Key_Home);
        return page;
    }

    function initTestCase() {
        fixture.recordBotReplay("meadow", 1);
        fixture.recordBotReplay("cube", 3);
    }
    function cleanup() {
        application.play.leave();
        replays.close();
    }

    function test_libraryAnswersToKeys() {
        const page = openLibrary();
        keyClick(Qt.Key_F, Qt.ControlModifier);
        type("meadowx");
        verify(withText(page, "No replay matches"));
        keyClick(Qt.Key_Backspace);
        keyClick(Qt.Key_Down);
        tryVerify(() => withText(page, "Star"));
        keyClick(Qt.Key_S);
        verify(withText(page, "Remove the star"));
        keyClick(Qt.Key_F2);
        type("lost");
        keyClick(Qt.Key_Escape);
        verify(!withText(page, "lost"));
        keyClick(Qt.Key_F2);
        type("<b>best");
        keyClick(Qt.Key_Return);
        keyClick(Qt.Key_Return);
        tryVerify(() => replays.scrubber?.title === "<b>best");
        replays.library.search = "";
    }

    function test_timelineZoomsAndMarksARange() {
        const page = openCube();
        const transport = replays.scrubber.transport;
        const graph = find(page, item => item instanceof TimelineGraph);
        mousePress(graph, graph.width / 4, 60, Qt.LeftButton, Qt.ShiftModifier);
        mouseMove(graph, graph.width / 2, 60);
        mouseRelease(graph, graph.width / 2, 60);
        compare([transport.rangeFrom, transport.rangeTo], [transport.last / 4, transport.last / 2]);
        keyClick(Qt.Key_Plus);
        compare([graph.from, graph.span], [transport.last / 4, transport.last / 2]);
        keyClick(Qt.Key_End);
        compare(graph.from, transport.last / 2);
        keyClick(Qt.Key_0);
        compare(graph.span, transport.last);
        mouseClick(withText(page, "Clear the range"));
        verify(!transport.hasRange);
    }

    function test_aBookmarkTakesANoteWithoutSettingOffKeys() {
        const page = openCube();
        keyClick(Qt.Key_Right, Qt.ShiftModifier);
        keyClick(Qt.Key_M);
        tryVerify(() => find(page, item => item instanceof InlineField && item.activeFocus));
        type("jolt lit");
        keyClick(Qt.Key_Return);
        compare(replays.scrubber.transport.direction, 0);
        compare(replays.scrubber.moment.text, "jolt lit");
        keyClick(Qt.Key_End);
        compare(replays.scrubber.moment.text, "");
        mouseClick(withText(page, "jolt lit"));
        compare(replays.scrubber.transport.tick, 120);
    }

    function test_aReplayHasTheHudOfPlay() {
        const page = openCube();
        const length = find(page, item => item.name === "Bot 1").score;
        compare(length, 5);
        keyClick(Qt.Key_End); // A bookmark's note would take the goal's place.
        verify(find(page, item => String(item.text).includes("Grow as long as you can")));
    }

    function test_theFollowedPlayerIsTakenOver() {
        const page = openCube();
        verify(!withText(page, "Race the ghost"));
        mouseClick(withText(page, "Bot 2"));
        compare(replays.scrubber.seat, 1);
        mouseClick(withText(page, "Take over from here"));
        tryCompare(application.play, "phase", PlayModel.Countdown);
        compare(application.play.view.seats, [1]);
    }

    name: "Replays"

    Component {
        id: replaysPage

        ReplaysPage {
            replays: application.replays
            preferences: application.preferences
        }
    }
}
