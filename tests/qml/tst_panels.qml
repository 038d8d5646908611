import Coil
import QtQuick

PageTest {
    function cleanup() {
        application.play.leave();
    }

    function test_homeChoicesAnswerToKeysAndMouse() {
        const page = open(homePage);
        const bots = withLabel(page, "Bots");
        for (let row = 0; row < 8; ++row)
            keyClick(Qt.Key_Down);
        verify(bots.activeFocus);
        keyClick(Qt.Key_Right);
        keyClick(Qt.Key_Right);
        mouseClick(withText(bots, "Previous"));
        compare(bots.chosen, 1);

        mouseClick(withText(page, "Play"));
        tryVerify(() => application.play.phase !== PlayModel.Idle);
        compare(application.play.hud.seatCount, 2);
    }

    function test_aLineOfAFormWithOneButtonShowsItsLabel() {
        const form = application.editor.rules;
        const lines = open(formLines, {
            form
        });
        form.search = "start length";
        form.enter(withLabel(lines, "Start length").index, "5");
        const line = withLabel(lines, "Start length");
        verify(withText(line, "Use the mode's value"));
        tryVerify(() => withText(line, "Start length").width > line.width / 3);
        form.search = "";
        application.editor.document.undo();
    }

    function test_homeSaysWhatToDoAboutAnEmptyTable() {
        const page = open(homePage);
        mouseClick(withText(page, "Best scores"));
        verify(find(page, item => String(item.text).startsWith("No scores yet")));
        keyClick(Qt.Key_Escape);
        verify(!page.showsScores);
    }

    function test_pauseMenuLeadsToResultsAndAnotherMatch() {
        application.home.play();
        tryVerify(() => application.play.phase !== PlayModel.Idle);
        const page = open(matchPage);
        verify(withText(page, "to steer"));
        application.play.perform(Command.Pause);
        verify(withText(page, "Resume").activeFocus);
        mouseClick(withText(page, "End the match"));
        tryVerify(() => withText(page, "Play again"));
        keyClick(Qt.Key_Return);
        compare(application.play.phase, PlayModel.Countdown);
    }

    function test_namesStayPlainText() {
        application.preferences.setName(0, "<b>Ann</b>");
        application.home.play();
        tryVerify(() => application.play.phase !== PlayModel.Idle);
        const caption = withText(open(matchPage), "<b>Ann</b>");
        compare(caption.textFormat, Text.PlainText);
    }

    function test_aNameIsNeverAFormat() {
        compare(Format.fill("%2 · %1", "100%1 $& %2", "50%1"), "50%1 · 100%1 $& %2");
        const button = Qt.createQmlObject('import Coil; IconButton { glyph: "undo"; text: "Save 100%1"; shortcut: "Z" }', open(homePage));
        compare(button.tip, "Save 100%1 (Z)");
    }

    function test_settingsChangeThePreferences() {
        const page = open(settingsPage);
        const volume = application.preferences.masterVolume;
        withLabel(page, "Volume").forceActiveFocus();
        keyClick(Qt.Key_Left);
        fuzzyCompare(application.preferences.masterVolume, volume - 0.05, 1e-6);
        mouseClick(withText(page, "Accessibility"));
        withLabel(page, "Reduced motion").forceActiveFocus();
        keyClick(Qt.Key_Left);
        verify(application.preferences.reducedMotion);
    }

    function test_escapeCancelsRebinding() {
        const page = open(settingsPage);
        mouseClick(withText(page, "Keys"));
        waitForRendering(page);
        const key = withText(page, "W");
        key.forceActiveFocus(); // which scrolls to it
        mouseClick(key);
        compare(key.text, "Press a key");
        keyClick(Qt.Key_Escape);
        compare(key.text, "W");
    }

    name: "Panels"

    Component {
        id: formLines
        Form {}
    }
    Component {
        id: homePage
        HomePage {
            home: application.home
            attended: false
        }
    }
    Component {
        id: matchPage
        MatchPage {
            play: application.play
            keys: application.keys
            preferences: application.preferences
        }
    }
    Component {
        id: settingsPage
        SettingsPage {
            app: application
        }
    }
}
