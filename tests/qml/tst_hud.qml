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
