#include "app/desktop/forms/words.h"
#include "app/desktop/language.h"
#include "app/game/feed.h"
#include "app/game/match_options.h"
#include "app/game/match_words.h"
#include "app/game/score_key.h"
#include "app/party/page_words.h"
#include "app/storage/built_in_words.h"
#include "app/storage/level_library.h"
#include "core/level/level_check.h"
#include "core/modes/configure.h"

#include <QTemporaryDir>
#include <QTest>

using namespace coil;

namespace {

/// The program as it starts with this language in its settings.
struct StartIn {
    explicit StartIn(const QString& code) {
        preferences.language = code;
        language.emplace(preferences);
    }

    QTemporaryDir folder;
    Preferences preferences{folder.filePath("settings.ini")};
    std::optional<Language> language;
};

QString botCount(int count) {
    return QCoreApplication::translate("Replays", "%n bots", nullptr, count);
}

} // namespace

class LanguageTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theSettingChoosesTheLanguage_data() {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("silver");
        QTest::addColumn<QString>("oneBot");
        QTest::addColumn<QString>("half");
        QTest::newRow("the desktop's") << "" << "Silver" << "1 bot" << "0.5";
        QTest::newRow("unknown") << "klingon" << "Silver" << "1 bot" << "0.5";
        QTest::newRow("German") << "de" << "Silber" << "1 Bot" << "0,5";
        QTest::newRow("Mexican Spanish") << "es_MX" << "Plata" << "1 bot" << "0,5";
    }
    void theSettingChoosesTheLanguage() {
        QFETCH(const QString, code);
        const StartIn start(code);
        QTEST(medalName(Medal::Silver), "silver");
        QTEST(botCount(1), "oneBot");
        QTEST(QLocale().toString(0.5), "half");
    }

    void aNewChoiceSaysInItsOwnLanguageWhenItHolds() {
        StartIn start("");
        QCOMPARE(Language::choices().mid(1), QStringList({"Deutsch", "English", "Español"}));
        QCOMPARE(start.language->note(), "");
        start.language->choose(1);
        QCOMPARE(start.preferences.language, "de");
        QCOMPARE(start.language->note(), "Gilt ab dem nächsten Start. Von einem KI-Modell übersetzt.");
        QCOMPARE(medalName(Medal::Silver), "Silver");
    }

    void thePseudoLanguageIsLonger() {
        const Level level = openLevel("first-orbit");
        const StartIn start(Language::kPseudo);
        QVERIFY(levelText(level.description).size() * 10 >= std::ssize(level.description) * 14);
        QVERIFY(botCount(1).startsWith("[1 bot"));
    }

    void onlyBuiltInLevelsAreTranslated() {
        const StartIn start("de");
        Level level = openLevel("library");
        QCOMPARE(levelTitle(level), "Die Bibliothek");
        level.description = "My own shelves.";
        QCOMPARE(levelTitle(level), QString::fromStdString(level.name));
        QCOMPARE(levelText(level.description), "My own shelves.");
    }

    void whatIsStoredIsTheSameInEveryLanguage() {
        const auto stored = [](const QString& code) {
            const StartIn start(code);
            const Level level = openLevel("first-orbit");
            const QString shownDefault = start.preferences.nameOf(0);
            return writeLevel(level) + scoreKey(level, {}, makeSetup(level, {}, 1).seats) +
                   storedSeatName(0, Control::Person, shownDefault).toStdString();
        };
        QCOMPARE(stored("de"), stored("en"));
        QCOMPARE(stored("es"), stored("en"));
        const StartIn start("es");
        QCOMPARE(shownSeatName("Player 1"), "Jugador 1");
    }

    void rulesAndFindingsAreTranslated() {
        const StartIn start("de");
        QCOMPARE(shownName("start-length"), "Startlänge");
        const Level level{
            .surface = Surface::plane(2, 1), .tiles = {Tile::Floor, Tile::Wall}, .starts = {{0}}};
        QCOMPARE(checkMap(level).front().cause, "der Start bei [0, 0] zeigt auf eine Wand");
    }

    void thePhonesPageIsInTheHostsLanguage() {
        QCOMPARE(party::translatedPage("<b>«Join»</b>"), "<b>Join</b>");
        const StartIn start("es");
        QCOMPARE(party::translatedPage("<b>«Join»</b>"), "<b>Unirse</b>");
    }
};

QTEST_GUILESS_MAIN(LanguageTest)
#include "language_test.moc"
