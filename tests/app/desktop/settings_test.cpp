#include "app/desktop/home/campaign_progress.h"
#include "app/desktop/settings/ini_text.h"
#include "app/desktop/settings/preferences.h"
#include "app/storage/read_file.h"
#include "app/storage/write_file.h"
#include "tests/support/full_disk.h"
#include "tests/support/refusal_of.h"

#include <QPoint>
#include <QRandomGenerator>
#include <QRegularExpression>
#include <QSettings>
#include <QSignalSpy>
#include <QSize>
#include <QSqlDatabase>
#include <QSqlQuery>
#include <QTemporaryDir>
#include <QTest>

using namespace coil;

class SettingsTest : public QObject {
    Q_OBJECT

    QString text() const { return QString::fromStdString(readFile(m_path, "", 1)); }
    void write(std::string_view typed) const { writeFile(m_path.toStdString(), typed); }
    ScoreStore store() const {
        return {m_scoresPath, [](const QString& message) { QFAIL(qPrintable(message)); }};
    }

    /// As Coil 0.2.0 left it.
    void writeScoresOfFormat2() const {
        {
            QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", "old");
            database.setDatabaseName(m_scoresPath);
            QVERIFY(database.open());
            for (const char* statement :
                 {"CREATE TABLE scores (id INTEGER PRIMARY KEY, table_key TEXT NOT NULL, level TEXT NOT NULL,"
                  " by_bot INTEGER NOT NULL, name TEXT NOT NULL, points INTEGER NOT NULL,"
                  " date_ms INTEGER NOT NULL, replay TEXT)",
                  "INSERT INTO scores VALUES (1, 'key', 'Hall', 0, 'Ann', 70, 5, 'a.coilreplay')",
                  "PRAGMA application_id = 1131374956", "PRAGMA user_version = 2"})
                QVERIFY(QSqlQuery(database).exec(statement));
        }
        QSqlDatabase::removeDatabase("old");
    }

    std::optional<QTemporaryDir> m_folder;
    QString m_path;
    QString m_scoresPath;

private Q_SLOTS:
    void init() {
        m_path = m_folder.emplace().filePath("settings.ini");
        m_scoresPath = m_folder->filePath("scores.sqlite");
    }

    void valuesAreSpeltAsQSettingsSpellsThem() {
        const QString characters = " ,;=\"\\@#[]'\nnaxé";
        QRandomGenerator random(1);
        for (int round = 0; round < 200; ++round) {
            QStringList value(random.bounded(1, 4), "");
            for (QString& item : value)
                while (item.isEmpty() || random.bounded(5) > 0)
                    item += characters[random.bounded(static_cast<int>(characters.size()))];
            const QString theirs = m_folder->filePath(QString("theirs%1.ini").arg(round));
            QSettings(theirs, QSettings::IniFormat).setValue("keys/Up", value);
            QCOMPARE(IniText(readFile(theirs, "", 1)).values().value("keys/up"), value);

            IniText ini("");
            ini.set("keys/Up", value);
            writeFile(theirs.toStdString() + '2', ini.text());
            QCOMPARE(QSettings(theirs + '2', QSettings::IniFormat).value("keys/Up").toStringList(), value);
        }
    }

    void aMistakeIsNamedAndSpoilsNoOtherLine_data() {
        QTest::addColumn<QString>("message");
        QTest::newRow("[seat2]\nname=\"Bob") << ".ini:7: a quotation mark is not closed";
        QTest::newRow("[seat2\nname=Bob") << ".ini:6: a bracket is missing";
        QTest::newRow("[seat2]\r\nsteering Turning\r\nname = Bob \r") << ".ini:7: an equals sign is missing";
    }
    void aMistakeIsNamedAndSpoilsNoOtherLine() {
        QFETCH(QString, message);
        const std::string below = "# mine\n[seat1]\nname=Smith, Ann\n" +
                                  std::string(QTest::currentDataTag()) +
                                  "\n[progress]\ncleared=haunt, library\n";
        write("\xEF\xBB\xBF[General]\nreducedMotion=no\n" + below);
        {
            QTest::ignoreMessage(QtWarningMsg, QRegularExpression(message));
            Preferences preferences(m_path);
            QSignalSpy troubles(&preferences.file(), &SettingsFile::trouble);
            QVERIFY(troubles.wait());
            VERIFY_CONTAINS(troubles[0][0].toString(), message);
            QVERIFY(!preferences.reducedMotion);
            QCOMPARE(preferences.nameOf(0), "Smith, Ann");
            QCOMPARE(preferences.nameOf(1), "Bob");
            QCOMPARE(preferences.file().value("progress/cleared"), QStringList({"haunt", "library"}));
            preferences.setProperty("reducedMotion", true);
        }
        VERIFY_CONTAINS(text(), "reducedMotion=true\n");
        VERIFY_CONTAINS(text(), "# mine\n");
        VERIFY_CONTAINS(text(), QString::fromStdString(below).section('\n', 1));
    }

    void neitherTheCaseOfKeysNorTheEndsOfLinesMatter() {
        write("[general]\rformat=2\rMASTERVOLUME=0.5\r[Seat1]\rName=Ann\r");
        {
            Preferences preferences(m_path);
            QCOMPARE(preferences.masterVolume, 0.5);
            QCOMPARE(preferences.nameOf(0), "Ann");
            preferences.setProperty("masterVolume", 0.25);
            preferences.file().remove("seat1/name");
        }
        QCOMPARE(text(), "[general]\nformat=2\nmasterVolume=0.25\n[Seat1]\n");
    }

    void aLineThatWasNotUnderstoodIsReplacedOnlyAfterACopy() {
        write("mode=\"cube\n");
        QTest::ignoreMessage(QtWarningMsg, QRegularExpression("not closed"));
        SettingsFile(m_path).setValue("mode", "glide");
        QCOMPARE(readFile(m_path + ".bak", "", 1), "mode=\"cube\n");
    }

    void sizesAndPointsComeBackAsSuch() {
        for (const QVariant& value : {QVariant(QSize(1280, 720)), QVariant(QPoint(-4, 30))}) {
            SettingsFile(m_path).setValue("window/place", value);
            QCOMPARE(SettingsFile(m_path).value("window/place"), value);
        }
    }

    void twoProgramsKeepEachOthersChanges() {
        write("[General]\nformat=2\na=0\nb=0\n");
        {
            SettingsFile one(m_path);
            SettingsFile other(m_path);
            one.setValue("a", 1);
            other.setValue("b", 2);
        }
        QCOMPARE(text(), "[General]\nformat=2\na=1\nb=2\n");
    }

    void settingsThatCannotBeSavedAreReportedOnceAndSavedLater() {
        write("[General]\nformat=2\n");
        SettingsFile file(m_path);
        QSignalSpy troubles(&file, &SettingsFile::trouble);
        {
            const auto full = testing::fillDiskAt(5);
            file.setValue("first", 1);
            troubles.wait();
            file.setValue("second", 1);
            troubles.wait(300);
        }
        QCOMPARE(troubles.size(), 1);
        QVERIFY(troubles[0][0].toString().startsWith(m_path));
        QCOMPARE(file.value("first").toInt(), 1);
        QVERIFY(text().startsWith("[General]\nformat=2\n"));

        file.setValue("third", 1);
        QTRY_COMPARE(text(), "[General]\nformat=2\nfirst=1\nsecond=1\nthird=1\n");
    }

    void progressMovesFromOldSettingsIntoOldScores() {
        const QStringList levels{"haunt", "tour, 2.coilcampaign:ünï.coil"};
        write("[General]\nformat=1\n[progress]\ncleared=haunt, \"tour, 2.coilcampaign:ünï.coil\"\n");
        writeScoresOfFormat2();
        QCOMPARE(store().cleared(), QStringList());
        Scores scores(m_scoresPath);
        {
            SettingsFile settings(m_path);
            const CampaignProgress progress(scores, settings);
            QCOMPARE(progress.cleared(), levels);
            QTRY_COMPARE(text(), "[General]\nformat=2\n[progress]\n");
        }
        QCOMPARE(store().best("key", 1).at(0).replay, "a.coilreplay");

        SettingsFile settings(m_path);
        CampaignProgress progress(scores, settings);
        progress.refresh();
        QTRY_COMPARE(progress.cleared(), levels);
    }

    void progressStaysInTheSettingsUntilTheScoresTakeIt() {
        write("[progress]\ncleared=haunt\n");
        QVERIFY(QDir().mkdir(m_scoresPath));
        Scores scores(m_scoresPath);
        QSignalSpy troubles(&scores, &Scores::trouble);
        SettingsFile settings(m_path);
        CampaignProgress progress(scores, settings);
        QVERIFY(troubles.wait());
        bool isAnswered = false;
        scores.cleared(this, [&isAnswered](const QStringList&) { isAnswered = true; });
        QTRY_VERIFY(isAnswered);
        QVERIFY(settings.contains("progress/cleared"));

        QVERIFY(QDir().rmdir(m_scoresPath));
        progress.add({"library"});
        QTRY_VERIFY(!settings.contains("progress/cleared"));
        QCOMPARE(store().cleared(), QStringList({"haunt", "library"}));
    }
};

QTEST_GUILESS_MAIN(SettingsTest)
#include "settings_test.moc"
