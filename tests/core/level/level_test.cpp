#include "core/level/campaign.h"
#include "core/level/level_check.h"
#include "core/level/moving_ai.h"
#include "core/level/setting_text.h"
#include "core/level/surface_text.h"
#include "core/modes/configure.h"
#include "tests/support/drawn.h"
#include "tests/support/refusal_of.h"

#include <QStringEncoder>
#include <QTest>

#include <rapidcheck.h>

using namespace coil;
using namespace coil::testing;

namespace {

const QString kGarden = R"(format = 1
name = "Café"
mode = "classic"
surface = "plane"
extra-rules = ["speed-up"]
map = '''
#######
#.>..*#
#....v#
#.....#
'''

[[warp]]
from = [1, 2]
to = [3, 3]
one-way = true

[rules]
start-length = 2
speed = "fast"
top-speed = 12.25
solid-tail = true
)";

const QString kCube = R"(format = 1
mode = "cube"
surface = "cube"
map = '''
  #.
  ..
*.>.....
.......#
  ..
  .^
'''
)";

Level load(const QByteArray& text) {
    return readLevel(text.toStdString(), "dir/my.coil");
}
Level load(const QString& text) {
    return load(text.toUtf8());
}

QString edited(QString text, const char* from, const QString& to) {
    if (!text.contains(from))
        qFatal("the sample has no %s", from);
    return text.replace(from, to);
}

QString flat(const char* surface, const QString& rows) {
    return QString("format = 1\nmode = 'classic'\nsurface = '%1'\nmap = '''\n%2'''\n").arg(surface, rows);
}

QString refusalOf(const QByteArray& text) {
    try {
        load(text);
    } catch (const Refusal& refusal) {
        return refusal.what();
    }
    return "it was accepted";
}

QByteArray inUtf16(const QString& text) {
    return QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(text);
}

/// What the rules warn of, beyond checkMap(), up to the colon.
QStringList trapsIn(const Level& level) {
    const std::vector<Finding> findings = checkLevel(level);
    QStringList traps;
    for (const Finding& finding : std::span(findings).subspan(checkMap(level).size()))
        if (finding.severity == Finding::Severity::Warning)
            traps << QString::fromStdString(finding.cause).section(':', 0, 0);
    return traps;
}

QStringList findingsOf(const Level& level) {
    QStringList findings;
    for (const Finding& finding : checkMap(level))
        findings << QString("%1 %2: %3")
                        .arg(finding.severity == Finding::Severity::Error ? "error" : "warning")
                        .arg(finding.cell)
                        .arg(finding.cause.c_str());
    return findings;
}

} // namespace

class LevelTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyPartOfAFileIsRead() {
        Level expected =
            drawnLevel({"#######", "#.>..*#", "#....v#", "#.....#"},
                       {{"start-length", 2}, {"speed", 12'000}, {"top-speed", 12'250}, {"solid-tail", 1}});
        expected.name = "Café";
        expected.warps = {{15, 24, true}};
        expected.extraRules = {"speed-up"};
        QCOMPARE(load(kGarden), expected);
    }

    void aCubeIsDrawnAsItsNetAndANamelessLevelTakesItsFilesName() {
        Level expected =
            drawnLevel({"  #.", "  ..", "*.>.....", ".......#", "  ..", "  .^"}, {}, "cube", Shape::Cube);
        expected.name = "my";
        QCOMPARE(load(kCube), expected);
        QCOMPARE(load(edited(kCube, "  #.\n", "###.####\n")), expected);
    }

    void aSizedSurfaceNeedsNoMap() {
        Level expected = emptyLevel(Surface::cube(64));
        expected.name = "my";
        expected.isDrawn = false;
        QCOMPARE(load(QString("format = 1\nmode = 'classic'\nsurface = 'cube:64'")), expected);
    }

    void startsMayBeGivenTheirSeats() {
        const Level level = load("start-seats = [2, 3, 1]\n" + flat("plane", ">.v.<\n"));
        QCOMPARE(level.starts,
                 (std::vector<Pose>{{4, Heading::West}, {0, Heading::East}, {2, Heading::South}}));
    }

    void handTypedFilesLoadAsCleanOnes() {
        for (const QString& clean : {kGarden, kCube})
            for (const QString& typed :
                 {edited(clean, "\n", "\r\n"), QChar(0xFEFF) + clean, edited(clean, "\n", " \t\n"),
                  edited(clean, "\n", "\n    "), edited(clean, "\n", "\n\t"), clean.trimmed(),
                  edited(clean, "'''\n", "\n\n'''\n\n\n").replace("= \n\n", "= "),
                  edited(clean, "mode = \"c", "Mode = \" C")})
                QVERIFY2(load(typed) == load(clean), qPrintable(typed));
        for (const auto& [from, to] : {std::pair{"start-length = 2", "Start_Length = '2'"},
                                       {"\"fast\"", "12.0"},
                                       {"solid-tail = true", "solid-tail = 'Yes'"},
                                       {"[\"speed-up\"]", "'Speed up'"},
                                       {"[[warp]]", "[Warp]"},
                                       {"one-way = true", "one-way = 'yes'"},
                                       {"\"plane\"", "'Plane:7X4'"},
                                       {".v#", ".V#"}})
            QVERIFY2(load(edited(kGarden, from, to)) == load(kGarden), to);
    }

    void theLargestLevelsLoad() {
        QCOMPARE(load(flat("torus", (QString(1024, '.') + '\n').repeated(1024))).surface,
                 Surface::torus(1024, 1024));
        QCOMPARE(load(flat("cube", (QString(1024, '.') + '\n').repeated(768))).surface, Surface::cube(256));
    }

    void aBrokenLevelIsRefusedWithLineAndCause_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<int>("line");
        const auto row = [](const char* cause, int line, const QString& text) {
            QTest::newRow(cause) << text.toUtf8() << line;
        };
        const auto garden = [&row](const char* cause, int line, const char* from, const QString& to) {
            row(cause, line, edited(kGarden, from, to));
        };
        row("\"format\" is missing", 1, "");
        garden("needs a newer Coil", 1, "format = 1", "format = 2\nmonsters = 3");
        garden("\"format\" must be a whole number", 1, "format = 1", "format = 1.5");
        garden("must be one line", 2, "Café", "a\\nb");
        garden("not valid TOML: put the text in straight quotes, as in \"classic\"", 3, "\"classic\"",
               "classic");
        garden("quotes, as in \"torus:7x4\"", 4, "\"plane\"", "torus:7x4 # wraps");
        garden("quotes, as in \"3 nights\"", 2, "\"Café\"", "3 nights");
        garden("quotes, as in \"speed-up\"", 6, "[\"speed-up\"]", "['keys',\nspeed-up]");
        garden("straight quotes, \" or ', not in curly ones", 2, "\"Café\"", "“Café”");
        garden("not in curly ones", 2, "Café\"", "Café”");
        garden("curly ones", 6, "= '''", "= ‘‘‘");
        garden("a text never ends", 22, "#\n'''", "#\n’’’");
        garden("put the text in single quotes", 2, "Café", "C:\\levels");
        garden("no-break space", 19, "length = 2", "length =\u00A02");
        garden("write a decimal with a point", 21, "12.25", "12,25");
        garden("write true in small letters", 16, "true", "True");
        garden("a place or a list in square brackets", 14, "from = [", "from = (");
        garden("expected '='", 3, "mode =", "mode");
        garden("cannot redefine", 4, "surface =", "mode = 'cube'\nsurface =");
        garden("move \"extra-rules\" above [rules]", 22, "solid-tail", "extra-rules = ['keys']\nsolid-tail");
        garden("move \"name\" above [[warp]]", 16, "one-way", "name = 'Gate'\none-way");
        row("move \"mode\" above [rules]", 4, "format = 1\nsurface = 'cube:8'\n[rules]\nmode = 'cube'");
        garden("the settings of rules go below [rules]", 3, "mode =", "speed = 3\nmode =");
        garden("or one-way; the settings of rules go below", 16, "one-way", "foods = 3\none-way");
        row("not in line with the one above; a space is not a cell", 6, flat("plane", ">.# \n #..\n"));
        row("not in line with", 7, flat("plane", "  >.#\n  #..\n   ..#\n"));
        row("not in line", 8, edited(kCube, ".......#", " .......#"));
        garden("has 5 cells, but the others have 7; a space is not a cell", 10, "#.....#", "#....  ");
        garden("cannot be \"1.000\"", 19, "length = 2", "length = '1.000'");
        garden("did you mean \"classic\"?", 3, "classic", "clasic");
        garden("is given twice", 4, "surface =", "MODE = 'cube'\nsurface =");
        garden("did you mean \"surface\"?", 4, "surface", "surfase");
        garden("choose plane, torus or cube", 4, "plane", "doughnut");
        garden("the map is plane:7x4, not plane:8x4", 4, "plane", "plane:8x4");
        garden("did you mean \"speed-up\"?", 5, "speed-up", "speedup");
        garden("has 6 cells, but the others have 7", 7, "#######", "######");
        garden("has 8 cells, but the others have 7", 9, "#....v#", "#.....v#");
        garden("row of the map is empty", 9, "#....v#", "\n#....v#");
        garden("\"é\" in column 3", 9, "#....v#", "#.é..v#");
        garden("more than 8 starts", 10, "#.....#", ">>>>>>>");
        garden("seats 1 to 2", 6, "map =", "start-seats = [1, 1]\nmap =");
        garden("\"to\" is missing", 13, "to = [3, 3]", "");
        garden("on one cell", 13, "[3, 3]", "[1, 2]");
        garden("holds a wall", 14, "[1, 2]", "[0, 0]");
        garden("holds a start", 14, "[1, 2]", "[2, 1]");
        garden("holds food", 14, "[1, 2]", "[5, 1]");
        garden("as [x, y]", 14, "[1, 2]", "[1, 2, 3]");
        garden("[7, 0] is not a cell", 15, "[3, 3]", "[7, 0]");
        garden("did you mean \"one-way\"?", 16, "one-way", "oneway");
        garden("holds another warp", 20, "[rules]", "[[warp]]\nfrom = [2, 2]\nto = [3, 3]\n[rules]");
        garden("did you mean \"start-length\"?", 19, "start-length", "start-lenght");
        garden("whole number from 1 to", 19, "length = 2", "length = 0");
        garden("cannot be \"2.5\"", 19, "length = 2", "length = 2.5");
        garden("one number or word", 19, "length = 2", "length = [2]");
        garden("fast (12)", 20, "fast", "quick");
        garden("up to three decimals", 21, "12.25", "12.2501");
        garden("cannot be \"nan\"", 21, "12.25", "nan");
        garden("a setting of the rule \"speed-up\"", 21, "[\"speed-up\"]", "[]");
        row("this one has 5 rows", 5, edited(kCube, "  .^\n", ""));
        row("line up with the front", 5, edited(kCube, "  #.", "    #."));
        row("beside the cube's net", 5, edited(kCube, "  #.", "*.#....."));
        row("side faces of this cube have 8", 8, edited(kCube, ".......#", "......#"));
        row("there is no map", 3, "format = 1\nmode = 'cube'\nsurface = 'cube'");
        row("needs a drawn map", 4, "format = 1\nmode = 'cube'\nsurface = 'cube:8'\nwarp = []");
        row("the map is empty", 5, flat("plane", ""));
        row("each side takes 3 to 1024", 5, flat("torus", ">.\n..\n"));
        row("plane:1025x1 is beyond the limits", 5, flat("plane", QString(1025, '.')));
        row("more than 1024 rows", 1029, flat("plane", QString(".\n").repeated(1025)));
        row("more than 10000 foods", 15, flat("plane", (QString(1000, '*') + '\n').repeated(11)));
        row("nested too deeply", 2, "\n" + QString("a.").repeated(200'000) + "a = 1");
        row("keys on this line", 2, "a = ['''\n#''', {" + QString("a.").repeated(200'000) + "a = 1}]");
        row("maximum nested value depth", 1, "a = " + QString(200'000, '['));
        row("more than 50000 values", 1, "a = [" + QString("1,").repeated(50'000) + ']');
        QString warps = flat("plane", QString(600, '.') + '\n');
        for (int warp = 0; warp <= kMaxWarps; ++warp)
            warps += QString("[[warp]]\nfrom = [%1, 0]\nto = [%2, 0]\n").arg(warp).arg(warp + 300);
        row("more than 256 warps", 7 + 3 * kMaxWarps, warps);
        QTest::newRow("this is not text in UTF-8") << kGarden.toLatin1() << 2;
        QTest::newRow("save the file as UTF-8") << inUtf16(kGarden) << 1;
        row("the lines end in CR alone", 1, edited(kGarden, "\n", "\r"));
    }
    void aBrokenLevelIsRefusedWithLineAndCause() {
        QFETCH(QByteArray, text);
        QFETCH(int, line);
        const QString refusal = refusalOf(text);
        QVERIFY2(refusal.startsWith(QString("dir/my.coil:%1: ").arg(line)), qPrintable(refusal));
        QVERIFY2(refusal.contains(QTest::currentDataTag()), qPrintable(refusal));
    }

    void aMapMayBeginOnTheLineOfItsQuotes() {
        QCOMPARE(load(edited(flat("plane", ">.#\n         #..\n"), "'''\n>", "'''>")),
                 load(flat("plane", ">.#\n#..\n")));
    }

    void campaignsAndMovingAiMapsNameTheSameMistakes() {
        const auto campaign = [](const QByteArray& text) {
            return testing::refusalOf([&text] { parseCampaign(text.toStdString(), "a"); });
        };
        VERIFY_CONTAINS(campaign(inUtf16("format = 1")), "save the file as UTF-8");
        VERIFY_CONTAINS(campaign("format = 1\nlevels = [\n  first.coil,\n]"), "as in \"first.coil\"");
        VERIFY_CONTAINS(campaign("format = 1\n[campaign]\nlevels = ['cube']"),
                        "move \"levels\" above [campaign]");
        const auto movingAi = [](const QByteArray& text) {
            return testing::refusalOf([&text] { parseMovingAiMap(text.toStdString(), "a"); });
        };
        QCOMPARE(movingAi("Type Octile\nHeight 1\nWidth 2\nMap\n.."), "");
        VERIFY_CONTAINS(movingAi(inUtf16("type octile")), "save the file as UTF-8");
        VERIFY_CONTAINS(movingAi("type octile-corner\nheight 1\nwidth 2\nmap\n00000000"),
                        "a:1: the type \"octile-corner\" is not read");
    }

    void aTitleFromAnyFilesNameCanBeWrittenAndReadBack() {
        for (const QString& stem : {QString("é").repeated(120), QString(" two\nlines "), QString(" ")}) {
            const Level level = readLevel(kCube.toStdString(), stem.toStdString() + ".coil");
            QCOMPARE(readLevel(writeLevel(level), "a"), level);
        }
    }

    void aDamagedFileEitherPlaysOrIsRefusedWithAPlace() {
        QVERIFY(rc::check([] {
            QByteArray text = (*rc::gen::element(0, 1) == 0 ? kGarden : kCube).toUtf8();
            const auto anywhere = rc::gen::resize(100, rc::gen::inRange<qsizetype>(0, text.size()));
            text[*anywhere] = *rc::gen::elementOf(std::string("[]{}='\".,#*>\n\r\t -09\xff"));
            try {
                startMatch(setupOf(load(text))).step();
            } catch (const Refusal& refusal) {
                RC_ASSERT(std::string_view(refusal.what()).starts_with("dir/my.coil:"));
            }
        }));
    }

    void everySettingReadsBackItsLimitsAndRefusesWhatLiesBeyond() {
        for (const RuleSpec* rule : ruleBook()) {
            for (const Setting* setting : rule->settings) {
                QCOMPARE(parseValue(*setting, textOfValue(*setting, setting->standard)), setting->standard);
                if (setting->type == SettingType::Choice)
                    continue;
                for (const int value : {setting->min, setting->max})
                    QCOMPARE(parseValue(*setting, textOfValue(*setting, value)), value);
                QVERIFY_THROWS_EXCEPTION(Refusal,
                                         parseValue(*setting, textOfValue(*setting, setting->max + 1)));
            }
        }
    }

    void decimalsAreExactThousandths() {
        QCOMPARE(parseThousandths("1.005"), 1005);
        QCOMPARE(parseThousandths(".5"), 500);
        QCOMPARE(parseThousandths("010.25000"), 10'250);
        for (const char* text : {"", ".", "-0.5", "1,5", "1.2.3", "1.0001", "1e3", "99999999999999999999"})
            QVERIFY2(!parseThousandths(text), text);
    }

    void surfacesAreNamedWithTheirSize() {
        for (const char* text : {"plane:2x1", "torus:3x1024", "cube:256"})
            QCOMPARE(textOf(parseSurface(text)), text);
        for (const char* text : {"plane", "plane:5", "plane:1x1", "plane:-2x-2", "torus:2x9", "cube:1",
                                 "cube:257", "cube:4x5", "ball:3", "plane:3x3x3"})
            QVERIFY_THROWS_EXCEPTION(Refusal, parseSurface(text));
    }

    void checksNameTheCellAtFault() {
        QCOMPARE(findingsOf(drawnLevel({">.*"})), QStringList());
        QCOMPARE(findingsOf(drawnLevel({"..."})),
                 QStringList("error -1: the map has no start; draw one with ^ > v or <"));
        QCOMPARE(findingsOf(drawnLevel({"<.>#"})),
                 QStringList({"error 0: the start at [0, 0] faces the edge",
                              "error 2: the start at [2, 0] faces a wall"}));
        QCOMPARE(findingsOf(drawnLevel({">.#.*"})),
                 QStringList({"error 4: the food at [4, 0] is sealed off: no start can reach it",
                              "warning 3: the floor at [3, 0] is sealed off: no start can reach it (2 such "
                              "cells in all)"}));
    }

    void startsThatRunIntoEachOtherAreWarnedOf() {
        const auto with = [](const char* row, const char* below = "........") {
            return trapsIn(drawnLevel({"........", row, below, "........"}));
        };
        QCOMPARE(with(".><....."), QStringList("the start at [1, 1] is nose to nose with the one at [2, 1]"));
        QCOMPARE(with(".>..<..."), QStringList("the start at [1, 1] is nose to nose with the one at [4, 1]"));
        QCOMPARE(with(".>......", "..^....."),
                 QStringList("the start at [1, 1] is on a collision course with the one at [2, 2]"));
        for (const char* row : {">......<", "..<>....", ".>.#.<.."})
            QCOMPARE(with(row), QStringList());
        QCOMPARE(trapsIn(drawnLevel({".><.", "...."}, {}, "haunt")).filter("nose"), QStringList());
    }

    void aDoomedStartIsWarnedOfEvenThroughAWarp() {
        const QStringList doomed("the start at [2, 0] leads into a dead end");
        QCOMPARE(trapsIn(drawnLevel({"..>..#", "..##.#", "..#..#"})), doomed);
        QCOMPARE(trapsIn(drawnLevel({"..>..#", "..#..#"})), QStringList());
        Level level = drawnLevel({"..>..#....", "..##.#....", "#####...##"});
        level.warps = {{3, 7}};
        QCOMPARE(trapsIn(level), QStringList());
        level.warps = {{3, 9}};
        QCOMPARE(trapsIn(level), QStringList("the start at [2, 0] warps straight into a wall"));
        level = drawnLevel({"..>.#...", "..####.#"});
        level.warps = {{3, 5, true}};
        QCOMPARE(trapsIn(level), doomed);
    }

    void foodInADeadEndIsWarnedOfUnlessSomethingLeadsInThere() {
        Level level = drawnLevel({">..##.#", "....*.#", "...##.#"});
        QCOMPARE(trapsIn(level), QStringList("the food at [4, 1] is in a dead end"));
        level.warps = {{14, 5, true}};
        QCOMPARE(trapsIn(level), QStringList());
        QCOMPARE(trapsIn(drawnLevel({">.....", ".*####", "..####"})).size(), 0);
        QCOMPARE(trapsIn(drawnLevel({"..*.<#", "..####"})), QStringList());
    }

    void checksFollowWarpsInTheirDirection() {
        Level level = drawnLevel({">..#..*"});
        level.warps = {{2, 4, true}};
        QCOMPARE(findingsOf(level), QStringList());
        level.warps = {{4, 2, true}};
        QCOMPARE(findingsOf(level).size(), 2);
    }
};

QTEST_APPLESS_MAIN(LevelTest)
#include "level_test.moc"
