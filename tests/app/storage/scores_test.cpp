#include "app/storage/scores/scores.h"
#include "core/base/refusal.h"

#include <QLockFile>
#include <QProcess>
#include <QScopeGuard>
#include <QSignalSpy>
#include <QSqlDatabase>
#include <QSqlQuery>
#include <QTemporaryDir>
#include <QTest>

#include <sys/resource.h>

#include <csignal>
#include <iostream>

using namespace coil;
using namespace std::chrono_literals;

namespace {

const ScoreTable kLawn{"1f2e", "Lawn"};
constexpr int kScoresPerProgram = 5;
constexpr int kPageSize = 4096;

Score score(const QString& name, int points) {
    return {name, points, QDateTime::fromMSecsSinceEpoch(1'700'000'000'123)};
}

QStringList namesOf(const QList<Score>& scores) {
    QStringList names;
    for (const Score& each : scores)
        names.append(each.name);
    return names;
}

QByteArray contentsOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

void write(const QString& path, const QByteArray& bytes) {
    QFile file(path);
    QVERIFY(file.open(QIODevice::WriteOnly));
    QCOMPARE(file.write(bytes), bytes.size());
}

/// Such a file opens well, and fails at the first query for scores.
QByteArray withInnerPagesSpoilt(const QByteArray& sound) {
    return sound.left(kPageSize).leftJustified(sound.size(), 'x');
}

/// What the test program does when it is started as a second copy of the game.
int addScoresOnCue(const QString& path) {
    const ScoreStore store(path, [](const QString&) { std::cout << "moved\n"; }, 60s);
    QSqlDatabase::addDatabase(
        "QSQLITE"); // loads the driver now, so that the programs reach the file together
    std::cout << "ready\n" << std::flush;
    std::cin.get();
    for (int i = 0; i < kScoresPerProgram; ++i)
        store.add(kLawn, score("Ada", i));
    return 0;
}

} // namespace

class ScoresTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;
    QStringList m_messages;

    QString path() const { return m_folder->filePath("scores.db"); }
    ScoreStore store() {
        return {path(), [this](const QString& message) { m_messages.append(message); }, 30ms};
    }
    QStringList setAside() const {
        QStringList paths;
        for (const QString& name : QDir(m_folder->path()).entryList({"*.damaged-*"}))
            paths.append(m_folder->filePath(name));
        return paths;
    }
    /// Runs SQL as some other program, which keeps the file open.
    void meddle(const QString& statement) {
        if (!QSqlDatabase::contains())
            QSqlDatabase::addDatabase("QSQLITE").setDatabaseName(path());
        QVERIFY(QSqlQuery(QSqlDatabase::database()).exec(statement));
    }
    static void stopMeddling() { QSqlDatabase::removeDatabase(QSqlDatabase::defaultConnection); }

    void expectRefusal(const char* cause) {
        const QByteArray before = contentsOf(path());
        QString message;
        try {
            store().add(kLawn, score("Late", 9));
        } catch (const Refusal& refusal) {
            message = refusal.what();
        }
        QVERIFY2(message.contains(path()) && message.contains(cause), qPrintable(message));
        QCOMPARE(contentsOf(path()), before);
        QCOMPARE(setAside(), QStringList());
    }

private Q_SLOTS:
    void init() {
        m_folder.emplace();
        m_messages.clear();
    }
    void cleanup() { stopMeddling(); }

    void ranksByPointsAndThenByWhoCameFirst() {
        store().add(kLawn, score("Ada", 10));
        store().add(kLawn, score("Bo", 30));
        store().add(kLawn, score("Cy", 30));
        store().add(kLawn, score("Di", 5));
        const QList<Score> best = store().best(kLawn.key, 3);
        QCOMPARE(namesOf(best), QStringList({"Bo", "Cy", "Ada"}));
        QCOMPARE(best[0].points, 30);
        QCOMPARE(best[0].date, score("", 0).date);
    }

    void keepsTablesAndBotsApart() {
        store().add(kLawn, score("Hard", 90), Scorer::Bot);
        store().add({"other", "Lawn"}, score("Bo", 50));
        QVERIFY(!store().records().value(kLawn.key).people);
        store().add(kLawn, score("Ada", 10));
        const Records records = store().records().value(kLawn.key);
        QCOMPARE(records.people, 10);
        QCOMPARE(records.bots, 90);
    }

    void aShorterTimeRanksHigher() {
        store().add(kLawn, score("Slow", -7830));
        store().add(kLawn, score("Quick", -599));
        QCOMPARE(scoreText(-7830), "1:05.25");
        QCOMPARE(scoreText(-599), "0:04.99");
        QCOMPARE(scoreText(120), "120");
    }

    void knowsTheReplaysOfRecords() {
        for (const auto& [key, points, replay] : {std::tuple{"a", 5, "second"},
                                                  {"a", 9, "best"},
                                                  {"a", 9, "tie"},
                                                  {"b", 1, "only"},
                                                  {"c", 1, ""}})
            store().add(
                {key},
                {.name = "Ada", .points = points, .date = QDateTime::currentDateTime(), .replay = replay});
        QCOMPARE(store().recordReplays(), QStringList({"best", "only"}));
    }

    void aFileOfFormat1OpensWholeAndIsUpgradedOnlyByWriting() {
        meddle("CREATE TABLE scores (id INTEGER PRIMARY KEY, table_key TEXT NOT NULL, level TEXT NOT NULL,"
               " by_bot INTEGER NOT NULL, name TEXT NOT NULL, points INTEGER NOT NULL, date_ms INTEGER NOT "
               "NULL)");
        meddle("INSERT INTO scores VALUES (7, '1f2e', 'Lawn', 0, 'Old', 30, 1700000000123)");
        meddle("PRAGMA application_id = 1131374956");
        meddle("PRAGMA user_version = 1");
        const QByteArray before = contentsOf(path());
        const Score old = store().best(kLawn.key, 1).value(0);
        QVERIFY(old.id == 7 && old.name == "Old" && old.points == 30 && old.date == score("", 0).date);
        QCOMPARE(contentsOf(path()), before);

        store().add(kLawn, {.name = "New", .points = 20, .date = old.date, .replay = "new.coilreplay"});
        const QList<Score> both = store().best(kLawn.key, 5);
        QCOMPARE(namesOf(both), QStringList({"Old", "New"}));
        QCOMPARE(both.last().replay, "new.coilreplay");
    }

    void namesStayText() {
        const QStringList names{"'); DROP TABLE scores; --", "007", "%1 ? :name", "蛇 🐍\n", QString()};
        for (const QString& name : names)
            store().add(kLawn, score(name, 1));
        QCOMPARE(namesOf(store().best(kLawn.key, 9)), names);
    }

    void renamesOneScore() {
        const ScoreId id = store().add(kLawn, score("Ada", 2));
        store().add(kLawn, score("Ada", 1));
        QVERIFY(store().rename(id, "O'Neil"));
        QCOMPARE(namesOf(store().best(kLawn.key, 9)), QStringList({"O'Neil", "Ada"}));
    }

    void anIdFromAFileSetAsideNamesNothing() {
        const ScoreId id = store().add(kLawn, score("Ada", 2));
        write(path(), "rubbish");
        store().add(kLawn, score("Bo", 1));
        QVERIFY(!store().rename(id, "Cy"));
    }

    void anEmptyFileIsANewOne() {
        write(path(), {});
        QVERIFY(store().best(kLawn.key, 9).isEmpty());
        store().add(kLawn, score("Ada", 1));
        QCOMPARE(m_messages, QStringList());
    }

    void aDamagedFileIsSetAsideAndTheNewScoreKept_data() {
        init();
        store().add(kLawn, score("Old", 1));
        const QByteArray sound = contentsOf(path());
        meddle("DROP TABLE scores");
        const QByteArray tableless = contentsOf(path());
        meddle("CREATE TABLE scores (goals)");
        meddle("PRAGMA application_id = 0");
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("garbage") << QByteArray(5000, 'x');
        QTest::newRow("one byte") << QByteArray("S");
        QTest::newRow("half a header") << sound.left(50);
        QTest::newRow("last page gone") << sound.chopped(kPageSize);
        QTest::newRow("last bytes gone") << sound.chopped(9);
        QTest::newRow("inner pages") << withInnerPagesSpoilt(sound);
        QTest::newRow("no table") << tableless;
        QTest::newRow("foreign") << contentsOf(path());
        stopMeddling();
    }
    void aDamagedFileIsSetAsideAndTheNewScoreKept() {
        QFETCH(QByteArray, bytes);
        write(path(), bytes);
        store().add(kLawn, score("New", 1));
        QCOMPARE(namesOf(store().best(kLawn.key, 9)), QStringList{"New"});
        QCOMPARE(setAside().size(), 1);
        QCOMPARE(contentsOf(setAside()[0]), bytes);
        QCOMPARE(m_messages.size(), 1);
        QVERIFY(m_messages[0].contains(setAside()[0]));
    }

    void damageMetHalfwayThroughReadingIsNoticed() {
        for (int i = 0; i < 6; ++i)
            store().add(kLawn, score(QString(1500, 'n'), -i));
        const QByteArray sound = contentsOf(path());
        write(path(), sound.chopped(kPageSize).leftJustified(sound.size(), 'x'));
        QCOMPARE(store().best(kLawn.key, 1).size(), 1);
        QVERIFY(store().best(kLawn.key, 9).isEmpty());
        QCOMPARE(setAside().size(), 1);
    }

    void eachDamagedFileAndJournalIsKept() {
        write(path(), "first");
        write(path() + "-journal", "journal");
        store().best(kLawn.key, 1);
        write(path(), "second");
        store().best(kLawn.key, 1);
        QByteArrayList kept;
        for (const QString& file : setAside())
            kept.append(contentsOf(file));
        std::sort(kept.begin(), kept.end());
        QCOMPARE(kept, QByteArrayList({"first", "journal", "second"}));
    }

    void aNewerFileIsLeftAlone() {
        store().add(kLawn, score("Ada", 1));
        meddle("PRAGMA user_version = 999");
        expectRefusal("newer release");
    }

    void aBusyFileIsNotDamaged() {
        store().add(kLawn, score("Ada", 1));
        meddle("BEGIN EXCLUSIVE");
        expectRefusal("locked");
    }

    void aDamagedFileIsNotMovedFromUnderAnotherProgram() {
        write(path(), "rubbish");
        QLockFile otherProgram(path() + ".lock");
        QVERIFY(otherProgram.lock());
        expectRefusal("another program");
    }

    void aReadOnlyFileIsNotDamaged() {
        store().add(kLawn, score("Ada", 1));
        // Permissions do not stop root, but a write version that SQLite does not know stops everyone.
        write(path(), contentsOf(path()).replace(18, 1, "\x03"));
        expectRefusal("readonly");
        QCOMPARE(store().best(kLawn.key, 9).size(), 1);
    }

    void aFileThatCannotGrowIsNotDamaged() {
        store().add(kLawn, score("Ada", 1));
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const auto restore = qScopeGuard([&] { setrlimit(RLIMIT_FSIZE, &usual); });
        const rlimit full{0, usual.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &full);
        expectRefusal("disk");
        QCOMPARE(store().best(kLawn.key, 9).size(), 1);
    }

    void programsThatStartTogetherLoseNothing_data() {
        QTest::addColumn<bool>("damaged");
        QTest::newRow("no file") << false;
        QTest::newRow("damaged file") << true;
    }
    void programsThatStartTogetherLoseNothing() {
        QFETCH(bool, damaged);
        if (damaged) {
            store().add(kLawn, score("Old", 1));
            write(path(), withInnerPagesSpoilt(contentsOf(path())));
        }
        std::array<QProcess, 4> programs;
        for (QProcess& program : programs) {
            program.start(QCoreApplication::applicationFilePath(), {"--add-scores", path()});
            QVERIFY(program.waitForReadyRead());
        }
        for (QProcess& program : programs)
            program.closeWriteChannel();
        QByteArray output;
        for (QProcess& program : programs) {
            QVERIFY(program.waitForFinished());
            QCOMPARE(program.exitStatus(), QProcess::NormalExit);
            output += program.readAll();
        }
        QCOMPARE(store().best(kLawn.key, 99).size(), std::ssize(programs) * kScoresPerProgram);
        QCOMPARE(setAside().size(), damaged ? 1 : 0);
        QCOMPARE(output.count("moved"), damaged ? 1 : 0);
    }

    void requestsReturnAtOnceAndAreAnsweredInOrderOnTheCallersThread() {
        QLockFile otherProgram(path() + ".lock");
        QVERIFY(otherProgram.lock());
        Scores scores(path());
        QStringList replies;
        scores.add(kLawn, score("Ada", 7), Scorer::Person, this, [&](ScoreId id) {
            QCOMPARE(QThread::currentThread(), thread());
            replies.append(id > 0 ? "saved" : "refused");
        });
        auto closedScreen = std::make_unique<QObject>();
        scores.best(kLawn.key, 1, closedScreen.get(),
                    [&](const QList<Score>&) { replies.append("too late"); });
        scores.best(kLawn.key, 9, this, [&](const QList<Score>& best) { replies += namesOf(best); });
        closedScreen.reset();
        otherProgram.unlock();
        QTRY_COMPARE(replies, QStringList({"saved", "Ada"}));
    }

    void afterTheFirstReadAMatchReadsOnlyItsOwnTable() {
        Scores scores(path());
        scores.awaitRecords();
        store().add(kLawn, score("Ada", 7));
        store().add({"other", "Other"}, score("Bo", 9));
        QTRY_COMPARE(scores.records(kLawn.key).people, 7);
        QVERIFY(!scores.records("other").people);
        QTRY_COMPARE(scores.records("other").people, 9);
    }

    void closingFinishesPendingWrites() {
        const ScoreId id = store().add(kLawn, score("Ada", 99));
        {
            Scores scores(path());
            for (int i = 0; i < 5; ++i)
                scores.add(kLawn, score("Bo", i));
            scores.rename(id, "Cy");
        }
        QCOMPARE(namesOf(store().best(kLawn.key, 9)).join(""), "CyBoBoBoBoBo");
    }

    void damageAndRefusalsAreSignalled() {
        write(path(), "rubbish");
        Scores scores(path());
        QSignalSpy trouble(&scores, &Scores::trouble);
        ScoreId id = -1;
        const auto keepId = [&](ScoreId given) { id = given; };
        scores.add(kLawn, score("Ada", 1), Scorer::Person, this, keepId);
        QTRY_VERIFY(id > 0);
        QCOMPARE(trouble.size(), 1);
        meddle("PRAGMA user_version = 999");
        scores.add(kLawn, score("Bo", 2), Scorer::Person, this, keepId);
        QTRY_COMPARE(id, 0);
        QCOMPARE(trouble.size(), 2);
    }

    void refusedScoresAreSavedOnceTheFileTakesThem() {
        store().add(kLawn, score("Ada", 9));
        {
            Scores scores(path());
            QSignalSpy trouble(&scores, &Scores::trouble);
            meddle("CREATE TRIGGER full BEFORE INSERT ON scores BEGIN SELECT RAISE(FAIL, 'full'); END");
            scores.add(kLawn, score("Bo", 2));
            scores.add(kLawn, score("Cy", 1));
            QTRY_COMPARE(trouble.size(), 2);
            meddle("DROP TRIGGER full");
        }
        QCOMPARE(namesOf(store().best(kLawn.key, 9)).join(""), "AdaBoCy");
    }
};

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    if (application.arguments().value(1) == "--add-scores")
        return addScoresOnCue(application.arguments().value(2));
    ScoresTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "scores_test.moc"
