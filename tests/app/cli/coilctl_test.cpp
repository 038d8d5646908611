#include "tests/support/full_disk.h"

#include <QColorSpace>
#include <QDir>
#include <QImageReader>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QTest>

#include <filesystem>

namespace {

struct Run {
    int status = -1; ///< Stays so after a crash.
    QByteArray output;
    QString messages;

    QList<QJsonObject> objects() const {
        QList<QJsonObject> objects;
        for (const QByteArray& line : output.trimmed().split('\n'))
            objects << QJsonDocument::fromJson(line).object();
        return objects;
    }
};

int firstPlayers(const QJsonObject& game, const char* key) {
    return game["players"][0][key].toInt(-1);
}

} // namespace

class CoilctlTest : public QObject {
    Q_OBJECT

    Run coilctl(const QString& arguments) const {
        QProcess process;
        process.setWorkingDirectory(m_folder.path());
        process.start(COILCTL, QProcess::splitCommand(arguments));
        const bool ended = process.waitForFinished() && process.exitStatus() == QProcess::NormalExit;
        return {ended ? process.exitCode() : -1, process.readAllStandardOutput(),
                process.readAllStandardError()};
    }
    QJsonObject sim(const QString& arguments) const {
        return coilctl("sim --json " + arguments).objects().first();
    }

    void write(const QString& name, const QByteArray& text) const {
        QFile file(m_folder.filePath(name));
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write(text);
    }
    QByteArray read(const QString& name) const {
        QFile file(m_folder.filePath(name));
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }
    void writeLevel(const QString& name, const QByteArray& map, const QByteArray& rules = {}) const {
        write(name, "format = 1\nmode = 'classic'\nsurface = 'plane'\nmap = '''\n" + map +
                        "\n'''\n[rules]\n" + rules);
    }

    QTemporaryDir m_folder;

private Q_SLOTS:
    void initTestCase() {
        writeLevel("corridor.coil", ">**", "start-length = 1");
        writeLevel("blocked.coil", "....\n.>#.");
        writeLevel("pond é.coil", ">.#.");
        writeLevel("ragged.coil", ">..\n..\n...");
        coilctl("sim classic --seconds 10 --record game.coilreplay");
        QFile huge(m_folder.filePath("huge.coil"));
        QVERIFY(huge.open(QIODevice::WriteOnly) && huge.resize(qint64{1} << 32));
    }

    void aPackIsCheckedMadeInstalledListedAndRemoved() {
        qputenv("XDG_DATA_HOME", m_folder.filePath("data").toUtf8());
        write("bad.coilcampaign", "format = 1\nlevels = ['cube', 'blocked.coil']");
        QCOMPARE(coilctl("pack make bad.coilcampaign bad.coilpack").status, 0);
        QVERIFY(coilctl("level check bad.coilcampaign").messages.contains("/blocked.coil:"));
        QVERIFY(coilctl("level check bad.coilpack").messages.contains("bad.coilpack/blocked.coil:"));

        write("tour.coilcampaign", "format = 1\nname = 'My Tour'\nlevels = ['cube', 'corridor.coil']");
        QCOMPARE(coilctl("pack make tour.coilcampaign corridor.coil").status, 1);
        QCOMPARE(coilctl("pack make tour.coilcampaign bad.coilpack").status, 0);
        QCOMPARE(coilctl("pack install bad.coilpack").status, 0);
        const QJsonObject pack = coilctl("pack list --json").objects().first();
        QVERIFY(pack["name"] == "My Tour" && pack["levels"] == 2);
        QCOMPARE(coilctl("sim " + pack["level_names"][1].toString()).status, 0);
        QCOMPARE(coilctl("pack remove \"my tour\"").status, 0);
        QCOMPARE(coilctl("pack list --json").output, "");
        QCOMPARE(coilctl("pack remove my-tour").status, 1);
    }

    void theListOfLevelsNamesTheirCampaigns() {
        QHash<QString, QJsonValue> campaigns;
        for (const QJsonObject& level : coilctl("level list --json").objects())
            campaigns[level["name"].toString()] = level["campaign"];
        QCOMPARE(campaigns["library"], "Night School");
        QVERIFY(campaigns["cube-64"].isNull());
    }

    void completesCommandsOptionsAndTheirValues() {
        const auto after = [this](const QString& line) {
            return coilctl("--complete \"coilctl " + line + '"').output.simplified();
        };
        QCOMPARE(after("lev"), "level");
        QCOMPARE(after("level ch"), "check");
        QCOMPARE(after("level check classic topi"), "topiary");
        QCOMPARE(after("sim --seed 3 cube-"), "cube-64");
        QCOMPARE(after("sim cube --bo"), "--bot --bots");
        QCOMPARE(after("sim cube --json --bot h"), "hard");
        QCOMPARE(after("sim cube --set start-l"), "start-length=");
        QCOMPARE(after("level render cube "), "");
    }

    void theManPageHasEachCommandWithItsOptions() {
        const QByteArray page = coilctl("--man").output;
        QVERIFY(page.contains(".SS \\&coilctl level check [OPTIONS] LEVEL...\n"));
        QVERIFY(page.contains("\\-\\-games\\fR \\fI\\&N"));
        QVERIFY(!page.contains("\\-\\-complete"));
    }

    void theExitStatusAndMessageSayWhatHappened_data() {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("text");
        const auto row = [](const char* arguments, int status, const char* text) {
            QTest::newRow(arguments) << status << text;
        };
        row("--version", 0, "coilctl 0.");
        row("--help", 0, "sim");
        row("sim --help", 0, "--parade");
        row("level list", 0, "cube:64");
        row("sim corridor.coil --games 3", 0, "3 games: 3 won, 0 lost, 0 timed out");
        row("sim corridor.coil --games 2", 0, "mean moves 2.0");
        row("sim classic --bots 2 --bot easy,hard --seconds 1", 0, "seat 2");
        row("sim classic --bot easy,,hard", 2, "bot");
        row("sim clasic", 1, "did you mean \"classic\"?");
        row("sim missing.coil", 1, "missing.coil: ");
        row("sim .", 1, "folder");
        row("sim huge.coil", 1, "at most 16 MB");
        row("sim ragged.coil", 1, "ragged.coil:6: ");
        row("sim classic --set sped=3", 1, "did you mean \"speed\"?");
        row("sim corridor.coil --bots 8 --games 5", 1, "no room");
        row("level render classic nowhere/out.png", 1, "nowhere/out.png: ");
        row("level", 2, "list, check, test, convert, render or path");
        row("replay info game.coilreplay", 0, "after 10.0 s (1200 ticks)");
        row("replay verify game.coilreplay", 0, "1200 ticks agree");
        row("replay info corridor.coil", 1, "corridor.coil: this is not a Coil replay");
        row("replay info huge.coil", 1, "at most 256 MB");
        row("replay verify missing.coilreplay", 1, "missing.coilreplay: ");
        row("replay export game.coilreplay out.gif --from 11", 1, "after the end of the replay, at 10.00 s");
        row("sim classic --seconds 1 --record corridor.coil/x.coilreplay", 1, "x.coilreplay: ");
        row("sim classic --games 2 --record x.coilreplay", 2, "one match");
        row("replay export game.coilreplay out.avi", 2, ".png, .gif, .mp4 or .coilreplay");
        row("replay export game.coilreplay out.gif --from 2 --to 1", 2, "before --from");
        row("replay export game.coilreplay ./game.coilreplay --to 1", 2, "the replay itself");
        row("simulate", 2, "simulate");
        row("sim", 2, "LEVEL");
        row("sim cube", 2, "--seconds");
        row("sim classic --seconds -1", 2, "--seconds");
        row("sim classic --games 0", 2, "--games");
        row("sim classic --bots 9", 2, "0 to 8");
        row("sim classic --bot eazy", 2, "did you mean \"easy\"?");
        row("sim classic --mode chess", 2, "no mode");
        row("sim classic --surface cube:257", 2, "2 to 256");
        row("sim classic --seed -1", 2, "--seed");
        row("sim classic --set speed", 2, "KEY=VALUE");
        row("level convert classic out.png", 2, "coil, tmx or tmj");
        row("level convert a.tmx a.coil --shape ball", 2, "plane, torus or cube");
        row("level convert missing.tmx a.coil", 1, "missing.tmx: ");
        row("level convert a.txt a.coil", 1, "must end in");
        row("level convert classic nowhere/a.tmx", 1, "nowhere/a.tmx: ");
        row("level render classic corridor.coil", 2, ".png");
    }
    void theExitStatusAndMessageSayWhatHappened() {
        QFETCH(int, status);
        QFETCH(QString, text);
        const Run run = coilctl(QTest::currentDataTag());
        QCOMPARE(run.status, status);
        const QString said = status == 0 ? QString(run.output) : run.messages;
        QVERIFY2(said.contains(text), qPrintable(said));
        QVERIFY(status == 0 ? run.messages.isEmpty() : run.output.isEmpty());
    }

    void simReportsAWinALossAndATimeout() {
        QJsonObject won = sim("corridor.coil");
        QCOMPARE(won.take("hash").toString().size(), 16);
        QCOMPARE(won, QJsonDocument::fromJson(R"({"seed": 1, "ticks": 30, "outcome": "won", "winner": 0,
            "reason": "board-full", "stalled": false, "players": [{"score": 2, "length": 3, "moves": 2, "deaths": 0, "wins": 0,
            "medal": "bronze"}]})")
                          .object());

        writeLevel("trap.coil", ">#");
        const QJsonObject lost = sim("trap.coil");
        QCOMPARE(lost["outcome"], "lost");
        QCOMPARE(lost["winner"], QJsonValue::Null);
        QCOMPARE(firstPlayers(lost, "deaths"), 1);

        const QJsonObject stopped = sim("--set speed=slow --set foods=0 classic --seconds 2.5");
        QCOMPARE(stopped["outcome"], "timeout");
        QCOMPARE(stopped["ticks"], 300);
        QCOMPARE(firstPlayers(stopped, "moves"), 12);
    }

    void theWinnerOfSeveralHasTakenThreeRounds() {
        const QJsonObject game = sim("classic --bots 3 --bot easy");
        QCOMPARE(game["outcome"], "won");
        QCOMPARE(game["players"][game["winner"].toInt(-1)]["wins"], 3);
    }

    void aTimedMatchNeedsNoSecondsAndADrawIsATimeout() {
        const QJsonObject game = sim("cube --bots 2 --set time-limit=1 --set foods=0");
        QCOMPARE(game["ticks"], 120);
        QCOMPARE(game["outcome"], "timeout");
    }

    void gamesComeInOrderAndEachCanBeRepeatedFromItsSeed() {
        const QList<QJsonObject> games =
            coilctl("sim classic --bot easy --games 12 --seed 010 --json").objects();
        QCOMPARE(games.size(), 12);
        for (int game = 0; game < games.size(); ++game)
            QCOMPARE(games[game], sim("classic --bot easy --seed " + QString::number(10 + game)));
        QVERIFY(games[0]["hash"] != games[1]["hash"]);
    }

    void aMatchThatGetsNowhereIsStopped() {
        const QString circling = "meadow --surface torus:9x9 --bot drift --set foods=0 --set start-length=1";
        QCOMPARE(sim(circling)["stalled"], true);
        QCOMPARE(sim(circling)["outcome"], "timeout");
        QCOMPARE(sim(circling + " --seconds 3000")["ticks"], 360'000);
        writeLevel("duel.coil", ">.<");
        QCOMPARE(sim("duel.coil --bots 2 --set start-length=3")["stalled"], true);
    }

    void aBotThatStillGrowsIsNotStopped() {
        const QJsonObject game = sim("classic --bots 2 --bot easy --set rounds=99 --set speed=1000");
        QCOMPARE(game["outcome"], "won");
        QVERIFY(firstPlayers(game, "moves") > 20'000); // twice what is allowed without growth
    }

    void everyBuiltInLevelPassesItsCheckAndPlaysUnderBothSnakeModes() {
        const QList<QJsonObject> levels = coilctl("level list --json").objects();
        QVERIFY(levels.size() >= 8);
        for (const QJsonObject& level : levels) {
            const QString name = level["name"].toString();
            QVERIFY(QStringList({"plane", "torus", "cube"}).contains(level["surface"].toString()));
            const Run check = coilctl("level check " + name);
            QCOMPARE(check.messages, "");
            QCOMPARE(check.status, 0);
            for (const char* mode : {"classic", "cube"}) {
                const QJsonArray players =
                    sim(name + " --bots 8 --seconds 10 --mode " + mode)["players"].toArray();
                QCOMPARE(players.size(), 8);
                for (const auto& player : players)
                    QVERIFY2(player.toObject()["moves"].toInt() > 0, qPrintable(name));
            }
        }
    }

    void eightParadesOfTwoThousandFitTheLedCube() {
        const QJsonArray players = sim("cube-64 --parade 2000 --seconds 1")["players"].toArray();
        QCOMPARE(players.size(), 8);
        for (const auto& player : players)
            QCOMPARE(player.toObject()["length"], 2000);
    }

    void checkGoesThroughAllLevelsAndFailsOnlyOnErrors() {
        const Run run = coilctl("level check blocked.coil ragged.coil corridor.coil");
        QCOMPARE(run.status, 1);
        QCOMPARE(run.output, "blocked.coil: failed\nragged.coil: failed\ncorridor.coil: ok\n");
        QVERIFY(run.messages.startsWith("blocked.coil:6: the start at [1, 1] faces a wall\nragged.coil:6: "));

        const Run warned = coilctl("level check --json \"pond é.coil\"");
        QCOMPARE(warned.status, 0);
        const QJsonObject verdict = warned.objects().first();
        QCOMPARE(verdict["ok"], true);
        QVERIFY(verdict["warnings"][0].toString().startsWith("pond é.coil:5: warning: the floor at [3, 0]"));
    }

    void renderEnlargesCellsAndDrawsACubeAsItsNet() {
        QCOMPARE(coilctl("level render topiary net.png --set foods=0").status, 0);
        const QImage net(m_folder.filePath("net.png"));
        constexpr int scale = 21;
        QCOMPARE(net.size(), QSize(48, 36) * scale);
        const auto at = [&net](int x, int y) { return net.pixelColor(x * scale, y * scale); };
        QCOMPARE(at(0, 0).alpha(), 0);
        QCOMPARE(at(13, 0), QColor(Qt::black));
        const QColor wall = at(12, 0);
        QVERIFY(wall != QColor(Qt::black) && wall.alpha() == 255);
        QCOMPARE(net.pixelColor(13 * scale - 1, scale - 1), wall);
        for (int face = 0; face < 4; ++face) // a head on each side face
            QVERIFY(at(12 * face + 4, 20).value() > wall.value());
    }

    void convertAsksForWallsAndSaysWhatItLeftOutOrAdded() {
        write("pond.tmx", R"(<map orientation="orthogonal" width="4" height="1" tilewidth="8" tileheight="8">
            <tileset firstgid="1" name="land" tilecount="3"/>
            <layer name="Soil" width="4" height="1"><data encoding="csv">2,1,1,3</data></layer></map>)");
        Run run = coilctl("level convert pond.tmx pond.coil");
        QCOMPARE(run.status, 1);
        QVERIFY2(run.messages.contains("by Soil, with --walls"), qPrintable(run.messages));
        QVERIFY(!QFile::exists(m_folder.filePath("pond.coil")));
        QVERIFY(coilctl("sim pond.tmx").messages.contains("level convert"));

        run = coilctl("level convert --walls 1,2 pond.tmx pond.coil --mode rivals");
        QCOMPARE(run.messages, "pond.tmx: ignored tiles without a meaning in the layer \"Soil\" (2)\n"
                               "pond.tmx: added a start at [2, 0]\n");
        QCOMPARE(read("pond.coil"), "format = 1\nname = \"pond\"\nmode = \"rivals\"\nsurface = \"plane\"\n"
                                    "map = '''\n#.<#\n'''\n");
    }

    void convertKeepsCommentsOrSaysThatItCannot() {
        writeLevel("noted.coil", ">....", "# mine\n");
        QCOMPARE(coilctl("level convert noted.coil glide.coil --mode glide").messages, "");
        QCOMPARE(read("glide.coil"),
                 read("noted.coil").replace("mode = 'classic'", "name = \"noted\"\nmode = \"glide\""));
        QCOMPARE(coilctl("level convert noted.coil noted.tmx").messages,
                 "noted.coil: ignored comments (1)\n");
        QVERIFY(!QImage(m_folder.filePath("coil-tiles.png")).isNull());
    }

    void noCommandReplacesItsInputOrAFileOfAnotherKind_data() {
        QTest::addColumn<QString>("victim");
        QTest::addColumn<QString>("text");
        const auto row = [](const char* arguments, const char* victim, const char* text) {
            QTest::newRow(arguments) << victim << text;
        };
        const auto link = [this](const char* target, const char* soft, const char* hard) {
            QVERIFY(QFile::link(target, m_folder.filePath(soft)));
            std::filesystem::create_hard_link(m_folder.filePath(target).toStdString(),
                                              m_folder.filePath(hard).toStdString());
        };
        write("land.tsx", R"(<tileset name="land" tilecount="1"><tile id="0" type="wall"/></tileset>)");
        write("art.tmx", R"(<map orientation="orthogonal" width="3" height="1" tilewidth="8" tileheight="8">
            <tileset firstgid="1" source="land.tsx"/>
            <layer name="Art" width="3" height="1"><data encoding="csv">1,0,0</data></layer></map>)");
        write("letter.coil", "Dear Ann,\n");
        link("art.tmx", "soft.tmj", "hard.tmx");
        link("land.tsx", "land.coil", "land.tmx");
        link("corridor.coil", "corridor.png", "corridor.coilreplay");
        link("game.coilreplay", "game.gif", "same.coilreplay");

        row("sim corridor.coil --record corridor.coil", "corridor.coil", "holds a level");
        row("sim classic --seconds 1 --record corridor.coilreplay", "corridor.coil", "holds a level");
        row("level render corridor.coil corridor.png", "corridor.coil", "holds a level");
        row("level convert art.tmx art.tmx", "art.tmx", "the input");
        row("level convert art.tmx soft.tmj", "art.tmx", "the input");
        row("level convert art.tmx hard.tmx", "art.tmx", "the input");
        row("level convert art.tmx land.tmx", "land.tsx", "holds something else");
        row("level convert art.tmx land.coil", "land.tsx", "holds something else");
        row("level convert classic letter.coil", "letter.coil", "holds something else");
        row("replay export game.coilreplay game.gif", "game.coilreplay", "the replay itself");
        row("replay export game.coilreplay same.coilreplay", "game.coilreplay", "the replay itself");
        row("replay export game.coilreplay corridor.coilreplay", "corridor.coil", "holds a level");
    }
    void noCommandReplacesItsInputOrAFileOfAnotherKind() {
        QFETCH(QString, victim);
        QFETCH(QString, text);
        const QByteArray before = read(victim);
        const Run run = coilctl(QTest::currentDataTag());
        QVERIFY2(run.status > 0 && run.messages.contains(text), qPrintable(run.messages));
        QCOMPARE(read(victim), before);
    }

    void aFullDiskLeavesTheOldFile_data() {
        QTest::addColumn<QString>("output");
        QTest::newRow("sim cube --seconds 5 --record") << "old.coilreplay";
        QTest::newRow("replay export game.coilreplay") << "old.coilreplay";
        QTest::newRow("replay export --to 1 game.coilreplay") << "old.gif";
        QTest::newRow("replay export --to 0.2 game.coilreplay") << "old.mp4";
        QTest::newRow("level render classic") << "old.png";
        QTest::newRow("level convert reactor") << "old.tmx";
    }
    void aFullDiskLeavesTheOldFile() {
        QFETCH(QString, output);
        if (output.endsWith("mp4") && QStandardPaths::findExecutable("ffmpeg").isEmpty())
            QSKIP("ffmpeg is not installed");
        const QString command = QTest::currentDataTag() + (' ' + output);
        QCOMPARE(coilctl(command).status, 0);
        const QByteArray old = read(output);
        for (const qsizetype room : {qsizetype{0}, old.size() / 2, old.size() - 20}) {
            const Run run = [&] {
                const auto full = coil::testing::fillDiskAt(room);
                return coilctl(command);
            }();
            QVERIFY2(run.status == 1 && run.messages.startsWith(output + ": "), qPrintable(run.messages));
            QCOMPARE(read(output), old);
        }
    }

    void anExportKeepsWhatWasMadeInTiled() {
        for (const QString name : {"own.tmx", "own.tmj"}) {
            coilctl("level convert classic " + name);
            write("coil-tiles.png", "repainted");
            QCOMPARE(coilctl("level convert corridor.coil " + name).messages, "");
            QCOMPARE(read("coil-tiles.png"), "repainted");
            QVERIFY(!QFile::exists(m_folder.filePath(name + ".bak")));

            for (const QString& copy : {name + ".bak", name + ".2.bak"}) {
                const QByteArray edited = read(name).replace("Things", "Art " + copy.toUtf8());
                write(name, edited);
                const QString said = coilctl("level convert corridor.coil " + name).messages;
                QVERIFY2(said.contains("\"Art ") && said.contains("kept as " + copy), qPrintable(said));
                QCOMPARE(read(copy), edited);
            }
        }
    }

    void aMovingAiMapIsALevelWithAStart() {
        write("cave.MAP", "\xEF\xBB\xBFtype octile\r\nheight 3\r\nwidth "
                          "8\r\nmap\r\n.@..GS..\r\nT@......\r\n.OW.....\r\n\r\n");
        QCOMPARE(coilctl("level check cave.MAP").status, 0);
        QVERIFY(firstPlayers(sim("cave.MAP --seconds 5"), "score") > 0);
        write("queries", "2 0 7 2\r\n\r\n  2\t0 0 0\n1 0 2 0\n2 0 1 0\n3 1 3 1");
        QCOMPARE(coilctl("level path cave.MAP --queries queries").output, "7\n-1\n-1\n-1\n0\n");
        write("cave.scen", "version 1\n0\tcave.MAP\t8\t3\t2\t0\t3\t2\t2.41421\n");
        QCOMPARE(coilctl("level path cave.MAP --queries cave.scen").output, "3\n");
    }

    void pathsCrossCubeEdgesAndWarps() {
        write("edge", "64 0 191 64\n");
        const QJsonObject cube = coilctl("level path cube-64 --queries edge --json").objects().first();
        QCOMPARE(cube["lengths"], QJsonArray{64});
        QVERIFY(cube["search_seconds"].toDouble() > 0);
        write("warp", "6 5 25 12\n");
        QCOMPARE(coilctl("level path burrows --queries warp").output, "2\n");
    }

    void aBadMapOrQueryIsRefusedWithItsLine_data() {
        QTest::addColumn<QByteArray>("map");
        QTest::addColumn<QByteArray>("queries");
        QTest::addColumn<QString>("place");
        const QByteArray head = "type octile\nheight 2\nwidth 2\nmap\n";
        const auto row = [](const char* cause, const QByteArray& map, const QByteArray& queries,
                            const char* place) { QTest::newRow(cause) << map << queries << place; };
        row("this file ends first", "", "", "my.map:1: ");
        row("height is not given", "width 2\nmap\n", "", "my.map:2: ");
        row("must be a whole number", "height two\n", "", "my.map:1: ");
        row("beyond the limits", "height 2000\nwidth 2\nmap\n", "", "my.map:3: ");
        row("has 3 cells", head + "..\n...\n", "", "my.map:6: ");
        row("in column 2", head + ".#\n..\n", "", "my.map:5: ");
        row("ends after 1 rows", head + "..\n", "", "my.map:6: ");
        row("goes on", head + "..\n..\n..\n", "", "my.map:7: ");
        row("no floor", head + "@@\n@@\n", "", "my.map:5: ");
        row("has fewer", head + "..\n..\n", "0 0 1 1\n0 0 1\n", "queries:2: ");
        row("has more", head + "..\n..\n", "0 0 1 1 1\n", "queries:1: ");
        row("[2, 0] is not a cell", head + "..\n..\n", "0 0 2 0\n", "queries:1: ");
    }
    void aBadMapOrQueryIsRefusedWithItsLine() {
        QFETCH(QByteArray, map);
        QFETCH(QByteArray, queries);
        QFETCH(QString, place);
        write("my.map", map);
        write("queries", queries);
        const Run run = coilctl("level path my.map --queries queries");
        QCOMPARE(run.status, 1);
        QVERIFY2(run.messages.startsWith(place) && run.messages.contains(QTest::currentDataTag()),
                 qPrintable(run.messages));
    }

    void aRecordedMatchPlaysAndVerifiesToTheHashOfItsSim() {
        const QJsonObject game =
            sim("cube --seconds 20 --seed 18446744073709551615 --record cube.coilreplay");
        const QJsonObject info = coilctl("replay info cube.coilreplay --json").objects().first();
        QCOMPARE(info["ticks"], 2400);
        QCOMPARE(info["hash"], game["hash"]);
        QCOMPARE(info["complete"], true);
        QCOMPARE(info["seed"], "18446744073709551615");
        QCOMPARE(firstPlayers(info, "deaths"), firstPlayers(game, "deaths"));
        QVERIFY(coilctl("replay verify cube.coilreplay").output.contains(game["hash"].toString().toUtf8()));
    }

    void aRecordingThatWasKilledPlaysWhatItHolds() {
        const QString path = m_folder.filePath("killed.coilreplay");
        QProcess process;
        process.start(COILCTL, {"sim", "cube", "--seconds", "1000000", "--record", path});
        QTRY_VERIFY(QFileInfo(path).size() > 10'000);
        process.kill();
        QVERIFY(process.waitForFinished());

        const Run run = coilctl("replay info killed.coilreplay --json");
        const QJsonObject info = run.objects().first();
        QVERIFY2(run.status == 0 && run.messages.contains("it plays up to"), qPrintable(run.messages));
        QCOMPARE(info["complete"], false);
        QCOMPARE(info["hash"],
                 sim(QString("cube --seconds %1").arg(info["ticks"].toDouble() / 120, 0, 'f', 3))["hash"]);
        QCOMPARE(coilctl("replay verify killed.coilreplay").status, 1);
    }

    void exportsShowTheirRange() {
        const auto exported = [this](const QString& input, const QString& output, const QString& range) {
            coilctl("replay export " + input + ' ' + output + ' ' + range);
            return m_folder.filePath(output);
        };
        const auto pictureAt = [&](const QString& input, const QString& range) {
            QImage picture(exported(input, "moment.png", range));
            picture.setColorSpace({}); // A GIF names none.
            return picture.convertToFormat(QImage::Format_RGB32);
        };
        const QImage third = pictureAt("game.coilreplay", "--from 3");
        const QImage fourth = pictureAt("game.coilreplay", "--from 3 --to 4");
        QVERIFY(!third.isNull() && third != fourth);

        exported("game.coilreplay", "clip.coilreplay", "--from 3 --to 4");
        QCOMPARE(pictureAt("clip.coilreplay", "--to 0"), third);
        QCOMPARE(pictureAt("clip.coilreplay", ""), fourth);
        QVERIFY(coilctl("replay verify clip.coilreplay").messages.contains("for watching only"));

        coilctl("sim haunt --seconds 1 --record dark.coilreplay");
        QVERIFY(pictureAt("dark.coilreplay", "--lights") != pictureAt("dark.coilreplay", ""));

        QImageReader film(exported("game.coilreplay", "film.gif", "--from 3 --to 4 --fps 10"));
        QCOMPARE(film.imageCount(), 11);
        QList<QImage> pictures;
        while (pictures.size() < 11)
            pictures << film.read().convertToFormat(QImage::Format_RGB32);
        QCOMPARE(pictures.first(), third);
        QCOMPARE(pictures.last(), fourth);
    }

    void theRulesPageIsUpToDate() {
        QFile page(RULES_PAGE);
        QVERIFY(page.open(QIODevice::ReadOnly));
        QVERIFY2(
            page.readAll() == coilctl("rules").output,
            "docs/rules.md is stale. Run: ./dev build coilctl && build/bin/coilctl rules > docs/rules.md");
    }
};

QTEST_GUILESS_MAIN(CoilctlTest)
#include "coilctl_test.moc"
