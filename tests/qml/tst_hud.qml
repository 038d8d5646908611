import Coil
import QtQuick

PageTest {
    function cleanup() {
        application.play.leave();
    }

    function test_manyLivesAreCounted() {
        fixture.play(application.play, "haunt", "lives=7");
        verify(withText(open(matchPage), "×7"));
    }

    function test_keysAreCountedBesideTheScoreInAnyMode() {
        fixture.play(application.play, "heist", "speed=1");
        const page = open(matchPage);
        compare(withLabel(page, "Progress").text, "0 / 3");
        compare(withLabel(page, "Progress").glyph, "door_key");
        compare(withLabel(page, "Score").text, "0");
        verify(find(page, item => String(item.text).endsWith("reach the exit.")));
    }

    function test_theResultsSayWhyOneDied() {
        fixture.play(application.play, "classic", "speed=8");
        const page = open(matchPage);
        fixture.playToEnd(application.play);
        tryVerify(() => withText(page, "Play again"));
        verify(withText(page, "Ran off the edge"));
    }

    function test_nothingCoversTheViewsOfSeveralPeople_data() {
        return [
            { tag: "shared", level: "classic", people: 8, views: 1 },
            { tag: "cube", level: "cube", people: 4, views: 4 },
            { tag: "two serpents", level: "winterhold", people: 2, views: 2 },
            { tag: "eight serpents", level: "winterhold", people: 8, views: 8 }
        ];
    }
    function test_nothingCoversTheViewsOfSeveralPeople(data) {
        fixture.playTogether(application.play, data.level, data.people);
        const page = open(matchPage, { width: 960, height: 600 });
        const views = [];
        const pieces = [];
        const collect = item => {
            if (item.visible && item.objectName === "playerView")
                views.push(item);
            else if (item.visible && (item instanceof Rectangle || item instanceof Text))
                pieces.push(item);
            if (item.visible && !(item instanceof SightPointers))
                Array.from(item.children).forEach(collect);
        };
        collect(page);
        compare(views.length, data.views);
        verify(pieces.some(piece => piece.objectName === "briefing"));
        for (const view of views) {
            verify(view.width > 180 && view.height > 100);
            for (const piece of pieces) {
                const area = piece.mapToItem(view, 0, 0, piece.width, piece.height);
                verify(area.right <= 0 || area.bottom <= 0 || area.left >= view.width || area.top >= view.height, String(piece));
            }
        }
    }

    name: "Hud"

    Component {
        id: matchPage

        MatchPage {
            play: application.play
            keys: application.keys
            preferences: application.preferences
        }
    }
}
