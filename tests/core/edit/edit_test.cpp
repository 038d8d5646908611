#include "core/edit/amend_level_text.h"
#include "core/edit/bot_trial.h"
#include "core/edit/level_delta.h"
#include "core/edit/medal_advice.h"
#include "core/edit/relevance.h"
#include "core/edit/ruler.h"
#include "core/edit/sight_preview.h"
#include "core/level/drawn_map.h"
#include "core/level/surface_text.h"
#include "core/match/medals.h"
#include "core/search/breadth_first.h"
#include "tests/support/drawn.h"
#include "tests/support/random_edits.h"
#include "tests/support/space.h"

#include <QRegularExpression>
#include <QStringDecoder>
#include <QTest>

#include <set>

using namespace coil;
using namespace coil::testing;

namespace {

using Rows = std::vector<std::string>;
using Lines = std::vector<std::string>;

QString joined(const Rows& rows) {
    QString text;
    for (const std::string& row : rows)
        text += QString::fromStdString(row) + '|';
    return text;
}
QString pictureOf(const Level& level) {
    return joined(drawMap(level));
}
QString pictureOf(const Surface& surface, const std::vector<Cell>& cells) {
    Level level = emptyLevel(surface);
    paint(level, cells, Tile::Wall);
    return pictureOf(level);
}
Cell at(const Level& level, int x, int y) {
    return level.surface.cellOnMap({x, y});
}
Area areaAt(const Level& level, int x, int y, int width, int height) {
    return {at(level, x, y), {}, {width - 1, height - 1}};
}

bool areNeighbours(const Surface& surface, Cell one, Cell other) {
    return std::ranges::any_of(kHeadings,
                               [&](Heading heading) { return surface.step({one, heading}).cell == other; });
}

constexpr const char* kTyped = R"(# My garden.
Format = 1
Mode = "Classic"   # for now
surface = 'plane:5x3'
Extra_Rules = [
  "speed-up", # it's harder
  "food",
]
map = '''

  #####
  .>...
  .....

'''

# The first warp.
[[warp]]
from = [0,2]
to = [4,2] # far end
one-way = false

[[warp]]  # second
from = [ 1, 2 ]
to = [ 3, 2 ]

[Rules]
Start_Length = 2 # short
# speed = 3
)";

Level typedLevel() {
    return readLevel(kTyped, "garden.coil");
}
/// QString::fromUtf8() would drop a byte order mark.
QString spliced(const QString& text, const Level& level) {
    QStringDecoder decode(QStringDecoder::Utf8, QStringDecoder::Flag::ConvertInitialBom);
    return decode(QByteArray::fromStdString(amendLevelText(text.toStdString(), "garden.coil", level)));
}
QString edited(QString text, const char* from, const char* to) {
    return text.replace(from, to);
}

} // namespace

class EditTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void shapesAreWhatTheirNamesSay() {
        const Surface plane = Surface::plane(7, 5);
        QCOMPARE(pictureOf(plane, lineCells(plane, {0, {6, 2}})), "##.....|.####..|....###|.......|.......|");
        QCOMPARE(pictureOf(plane, lineCells(plane, {17, {}}, 5)), "..###..|.#####.|.#####.|.#####.|..###..|");
        QCOMPARE(pictureOf(plane, rectangleCells(plane, areaOf({26, {-4, -2}}), Fill::Outline)),
                 ".......|.#####.|.#...#.|.#####.|.......|");
        QCOMPARE(pictureOf(plane, ellipseCells(plane, wholeMap(plane), Fill::Outline)),
                 ".#####.|##...##|#.....#|##...##|.#####.|");
        QCOMPARE(pictureOf(plane, rectangleCells(plane, areaOf({26, {9, 9}}), Fill::Solid)),
                 ".......|.......|.......|.....##|.....##|");
    }

    void shapesContinueOverEdges() {
        const Surface torus = Surface::torus(5, 4);
        QCOMPARE(pictureOf(torus, rectangleCells(torus, areaOf(dragOnMap(torus, 14, {6, 4})), Fill::Outline)),
                 "##..#|.....|##..#|.#..#|");
        QCOMPARE(dragBetween(torus, 4, 0).by, (MapPoint{1, 0}));
        QCOMPARE(dragOnMap(torus, 4, {0, 0}).by, (MapPoint{-4, 0}));

        const Surface cube = Surface::cube(2); // from the right face up over the top
        QCOMPARE(pictureOf(cube, lineCells(cube, dragOnMap(cube, cube.cellOnMap({5, 3}), {2, 0}))),
                 "  ##|  ..|.....#..|.....#..|  ..|  ..|");
    }

    void aLineJoinsAnyTwoCellsOfACubeWithoutAGap() {
        const Surface cube = Surface::cube(3);
        for (Cell from = 0; from < cube.cellCount(); ++from) {
            for (Cell to = 0; to < cube.cellCount(); ++to) {
                const std::vector<Cell> line = lineCells(cube, dragBetween(cube, from, to));
                QCOMPARE(line.front(), from);
                QCOMPARE(line.back(), to);
                for (std::size_t step = 1; step < line.size(); ++step)
                    QVERIFY(areNeighbours(cube, line[step - 1], line[step]));
            }
        }
    }

    void anOutlineOverACubesEdgeHoldsTheBucket() {
        for (const auto shape : {rectangleCells, ellipseCells}) {
            Level level = emptyLevel(Surface::cube(8));
            const Area area = areaOf(dragBetween(level.surface, at(level, 17, 12), at(level, 12, 1)));
            paint(level, shape(level.surface, area, Fill::Outline), Tile::Wall);
            const MapPoint middle{(area.first.x + area.last.x) / 2, (area.first.y + area.last.y) / 2};
            paint(level, bucketCells(level, UnrolledSurface(level.surface, area.anchor).at(middle).cell),
                  Tile::Wall);
            QCOMPARE(pictureOf(level), pictureOf(level.surface, shape(level.surface, area, Fill::Solid)));
        }
    }

    void theBucketFillsWhatASearchReaches() {
        for (int seed = 0; seed < 300; ++seed) {
            Level level = emptyLevel(RandomEdits(seed).surface());
            Random random(seed, "walls");
            std::ranges::generate(level.tiles,
                                  [&random] { return random.below(3) == 0 ? Tile::Wall : Tile::Floor; });
            const Cell cell = random.below(level.surface.cellCount());
            const Terrain terrain(level.surface, level.tiles, {});
            BreadthFirst search(terrain);
            search.addSource(cell);
            search.flood(
                [&](Cell next) { return next != kNoCell && level.tiles[next] == level.tiles[cell]; });
            QVERIFY(std::ranges::is_permutation(bucketCells(level, cell), search.reached()));
        }
    }

    void symmetryMirrorsAndTurnsStartsOnOddAndEvenSizes() {
        const auto with = [](Symmetry symmetry, int side, int x, int y) {
            Level level = emptyLevel(Surface::plane(side, side));
            placeStart(level, {at(level, x, y), Heading::East}, symmetry);
            return pictureOf(level);
        };
        QCOMPARE(with(Symmetry::LeftRight, 3, 0, 0), ">.<|...|...|");
        QCOMPARE(with(Symmetry::LeftRight, 3, 1, 0), ".>.|...|...|");
        QCOMPARE(with(Symmetry::BothMirrors, 4, 0, 1), "....|>..<|>..<|....|");
        QCOMPARE(with(Symmetry::HalfTurn, 3, 0, 0), ">..|...|..<|");
        QCOMPARE(with(Symmetry::QuarterTurn, 4, 1, 0), ".>..|...v|^...|..<.|");
        QVERIFY(!fits(Symmetry::QuarterTurn, Surface::plane(4, 3)));
        QCOMPARE(withSymmetricCopies(Surface::plane(4, 3), Symmetry::QuarterTurn, {1, 1}),
                 std::vector<Cell>{1});
    }

    void symmetryOnACubeAgreesWithTheFoldedNet() {
        using Move = Vector (*)(Vector);
        const std::tuple<Symmetry, int, Move> cases[]{
            {Symmetry::LeftRight, 1, [](Vector v) { return Vector{-v[0], v[1], v[2]}; }},
            {Symmetry::TopBottom, 1, [](Vector v) { return Vector{v[0], -v[1], v[2]}; }},
            {Symmetry::QuarterTurn, 2, [](Vector v) { return Vector{v[1], -v[0], v[2]}; }},
            {Symmetry::FourSides, 2, [](Vector v) { return Vector{v[2], v[1], -v[0]}; }}};
        for (const int side : {3, 4}) {
            const FoldedCube folded(side);
            const Surface cube = Surface::cube(side);
            for (const auto& [symmetry, image, move] : cases)
                for (Cell cell = 0; cell < cube.cellCount(); ++cell)
                    for (const Heading heading : kHeadings)
                        QCOMPARE(symmetricPose(cube, symmetry, image, {cell, heading}),
                                 folded.poseAt(move(folded.pointOf(cell)),
                                               move(folded.directionOf({cell, heading}))));
        }
        QCOMPARE(withSymmetricCopies(Surface::cube(3), Symmetry::SixFaces, {1}),
                 (std::vector<Cell>{1, 10, 19, 28, 37, 46}));
    }

    void piecesMakeRoomAndGiveWayToWalls() {
        Level level = drawnLevel({"#*>.", "...."});
        placeWarp(level, {0, 1});
        QCOMPARE(pictureOf(level), "..>.|....|");
        QVERIFY_THROWS_EXCEPTION(Refusal, movePiece(level, piecesAt(level, 2).front(), 1));
        paint(level, std::array{1, 2}, Tile::Wall);
        QVERIFY(level.warps.empty() && level.starts.empty());
    }

    void floorStaysUnderRoutesAndUnderThingsThatWereNotPaintedOver() {
        Level level =
            readLevel("format = 1\nmode = 'classic'\nsurface = 'plane'\nmap = '''\n>,~#\n+...'''", "floors");
        level.things = {{.type = "food-trail", .cell = 1}};
        paint(level, std::array{7}, Tile::Paved);
        extendRoute(level, 0, 2);
        extendRoute(level, 0, 3);
        movePiece(level, {Piece::Sort::Thing, 0, 2}, 4);
        QCOMPARE(pictureOf(level), ">,~.|+..,|");
    }

    void aSelectionMovesAndTurnsWithItsPieces() {
        Level level = drawnLevel({"#>...", "#....", "...*^"});
        level.warps = {{at(level, 1, 1), at(level, 0, 2)}};
        const MovedArea turned = turnArea(level, areaAt(level, 0, 0, 2, 2), FlipOrTurn::Clockwise);
        QCOMPARE(pictureOf(level), "##...|.v...|...*^|");
        const MovedArea moved = moveArea(level, turned.area, at(level, 2, 1));
        QCOMPARE(pictureOf(level), ".....|..##.|...v^|");
        QCOMPARE(moved.lost, Lines{"the food at [3, 2]"});
        QCOMPARE(level.starts.front().cell, at(level, 3, 2));
        QCOMPARE(level.warps.front(), (Warp{at(level, 2, 2), at(level, 0, 2)}));
    }

    void aWholeCubeTurnsAndIsCopiedWithoutLoss() {
        const Level first = generateLevel("scatter", "cube", Surface::cube(15), 1);
        for (const FlipOrTurn turn : {FlipOrTurn::Clockwise, FlipOrTurn::FlipLeftRight}) {
            Level level = first;
            Area area = wholeMap(level.surface);
            for (int turns = 1; turns <= 4; ++turns) {
                area = turnArea(level, area, turn).area;
                QCOMPARE(level == first, turns % (turn == FlipOrTurn::Clockwise ? 4 : 2) == 0);
            }
        }
        Level copy = emptyLevel(first.surface);
        QCOMPARE(paste(copy, parseCopiedArea(writeLevel(first)), 0), Lines());
        QCOMPARE(pictureOf(copy), pictureOf(first));
    }

    void aCopyCarriesCellsAndPiecesToAnotherLevelAsText() {
        Level from = drawnLevel({"#>..", "*..."});
        from.warps = {{2, 5, true}, {6, 7}};
        const CopiedArea copied =
            turnedCopy(copyArea(from, areaAt(from, 0, 0, 3, 2)), FlipOrTurn::FlipLeftRight);
        QCOMPARE(parseCopiedArea(textOf(copied)).content.tiles, copied.content.tiles);

        Level to = drawnLevel({"####", "####", "####"}, {}, "rivals", Shape::Torus);
        QCOMPARE(paste(to, parseCopiedArea(textOf(copied)), 0), Lines());
        QCOMPARE(pictureOf(to), ".*#.|####|<##.|");
        QCOMPARE(to.warps, (std::vector<Warp>{{11, 0, true}}));

        Level small = emptyLevel(Surface::plane(2, 1));
        QCOMPARE(paste(small, parseCopiedArea("*.#"), 0),
                 Lines{"the food at [0, 0] of the clipboard: it falls off the map"});
        QCOMPARE(pictureOf(parseCopiedArea(textOf(copyArea(from, areaAt(from, 1, 0, 1, 1)))).content), ">|");
        QVERIFY_THROWS_EXCEPTION(Refusal, parseCopiedArea("hello"));
    }

    void resizingNamesWhatItCrops() {
        Level level = drawnLevel({">..#", "...*"});
        level.warps = {{1, 6}};
        QCOMPARE(resize(level, Surface::torus(3, 3), Alignment::End, Alignment::Start),
                 Lines{"the start at [0, 0]"});
        QCOMPARE(pictureOf(level), "..#|..*|...|");
        QCOMPARE(level.warps, (std::vector<Warp>{{0, 4}}));
    }

    void aCubeThatGrowsKeepsItsRoomsApart() {
        const auto roomsOf = [](Level level) {
            int rooms = 0;
            for (Cell cell = 0; cell < level.surface.cellCount(); ++cell) {
                rooms += level.tiles[cell] == Tile::Floor;
                if (level.tiles[cell] == Tile::Floor)
                    paint(level, bucketCells(level, cell), Tile::Wall);
            }
            return rooms;
        };
        Random random(1, "walls");
        for (int side = 7; side < 25; ++side) {
            Level level = emptyLevel(Surface::cube(6));
            for (Tile& tile : level.tiles)
                tile = random.below(2) == 0 ? Tile::Wall : Tile::Floor;
            const int rooms = roomsOf(level);
            resize(level, Surface::cube(side), static_cast<Alignment>(side % 3),
                   static_cast<Alignment>(side / 3 % 3));
            QCOMPARE(roomsOf(level), rooms);
        }
    }

    void aStrokeNamesWhatItRemoves() {
        Level before = drawnLevel({">.**.", "....."});
        before.warps = {{4, 9}};
        Level after = before;
        QCOMPARE(describeRemoval(before, after), "");
        paint(after, std::vector{0, 1, 2, 3, 9}, Tile::Wall);
        QCOMPARE(describeRemoval(before, after),
                 "removed 2 × food, the start at [0, 0] and the warp at [4, 0]");
    }

    void movesAreRepeatedByTheSymmetry() {
        Level level = drawnLevel({"#*...*#", ">.....<", "......."});
        movePiece(level, {Piece::Sort::Food}, at(level, 2, 2), Symmetry::LeftRight);
        QCOMPARE(pictureOf(level), "#.....#|>.....<|..*.*..|");
        QVERIFY_THROWS_EXCEPTION(Refusal,
                                 movePiece(level, {Piece::Sort::Food}, at(level, 3, 2), Symmetry::LeftRight));
        moveArea(level, areaAt(level, 0, 0, 2, 2), at(level, 1, 0), Symmetry::LeftRight);
        QCOMPARE(pictureOf(level), ".#...#.|.>...<.|..*.*..|");
        turnArea(level, areaAt(level, 1, 0, 2, 2), FlipOrTurn::Clockwise, Symmetry::LeftRight);
        QCOMPARE(pictureOf(level), ".v#.#v.|.......|..*.*..|");

        const Surface cube = Surface::cube(4);
        QCOMPARE(axesOn(cube, Symmetry::LeftRight, 4), SymmetryAxes{.hasUpright = true});
        QCOMPARE(axesOn(cube, Symmetry::LeftRight, 1), SymmetryAxes{});
        QCOMPARE(axesOn(cube, Symmetry::FourSides, 5), SymmetryAxes{.hasPivot = true});
    }

    void wallsStopLightAndSightInThePreview() {
        Level level = drawnLevel({">..#...."}, {}, "haunt");
        addThing(level, {.type = "monster", .name = "glower", .cell = 5});
        QCOMPARE(watchedCells(level), (std::vector{4, 5, 6, 7}));
        QVERIFY(lightOn(level, kNoCell).at(2) > 0);
        QCOMPARE(lightOn(level, kNoCell).at(5), 0);
        QCOMPARE(lightOn(level, 5).at(5), 255);
    }

    void theConditionsOfRelevanceNameWhatExists() {
        std::set<std::string_view> known;
        for (const RuleSpec* rule : ruleBook()) {
            known.insert(rule->name);
            for (const Setting* setting : rule->settings)
                known.insert(setting->name);
            for (const ThingSpec* spec : rule->things)
                known.insert(spec->type);
        }
        for (const Relevance::Condition& condition : Relevance::conditions())
            for (const auto& names : {condition.subjects, condition.withAnyOf, condition.withNoneOf})
                for (const std::string_view name : names)
                    QVERIFY2(known.contains(name), std::string(name).c_str());
    }

    void aBlankLevelHasOnlyAStart() {
        for (const Mode& mode : modes()) {
            const Level level = generateLevel("blank", mode.name, Surface::plane(30, 30), 1);
            QCOMPARE(piecesOf(level), std::vector{Piece{Piece::Sort::Start}});
            QCOMPARE(std::ranges::count(level.tiles, Tile::Floor), 900);
        }
    }

    void aChangeOfRulesSaysWhatItDrops() {
        Level level = drawnLevel({">.."});
        switchRule(level, "timed-food", true, 1);
        addThing(level, "food", kNoCell);
        changeSetting(level, "food-interval", "2");
        QCOMPARE(switchRule(level, "timed-food", false, 1),
                 (Lines{"dropped the setting food-interval", "dropped 1 × food"}));
        QVERIFY_THROWS_EXCEPTION(Refusal, switchRule(level, "snakes", false, 1));
        QVERIFY_THROWS_EXCEPTION(Refusal, addThing(level, "food", kNoCell));
    }

    void aChangeOfModeAddsWhatIsLackingOrSaysWhyNot() {
        Level level = generateLevel("scatter", "classic", Surface::cube(24), 1);
        const QString added = joined(switchMode(level, "haunt", 1));
        QVERIFY2(added.startsWith("added 3 × key|added 1 × exit|"), qPrintable(added));
        QVERIFY(checkLevel(level).empty());
        const QString changed = joined(switchMode(level, "blaze", 1));
        QVERIFY2(changed.startsWith("dropped 3 × key|") && changed.contains("× wooden-building"),
                 qPrintable(changed));
        QVERIFY(checkLevel(level).empty());

        const Level closet = drawnLevel({">#"});
        for (const char* mode : {"haunt", "blaze"}) {
            level = closet;
            QVERIFY_THROWS_EXCEPTION(Refusal, switchMode(level, mode, 1));
            QVERIFY(level == closet);
        }
    }

    void aChangeOfModeKeepsTheThingsThatItHasARuleFor() {
        Level level = drawnLevel({">....", "....."});
        level.extraRules = {"keys"};
        addThing(level, "exit", 9);
        switchMode(level, "haunt", 1);
        QCOMPARE(level.things.front(), (Thing{.type = "exit", .cell = 9}));
    }

    void aPastedMonsterBringsItsKindAndRoute() {
        Level from = drawnLevel({">....", "....."}, {}, "haunt");
        setThingName(from, addThing(from, "monster-kind", kNoCell), "Sentry");
        addThing(from, {.type = "monster", .name = "sentry", .cell = 2, .route = {3, 8, 5}});
        Level to = emptyLevel(Surface::plane(3, 3), {}, "haunt");
        const CopiedArea copied = parseCopiedArea(textOf(copyArea(from, areaAt(from, 2, 0, 3, 2))));
        QCOMPARE(paste(to, copied, 4), Lines());
        QCOMPARE(to.things,
                 (std::vector<Thing>{from.things[0],
                                     {.type = "monster", .name = "sentry", .cell = 0, .route = {1, 4}}}));

        Level lawn = emptyLevel(to.surface);
        QCOMPARE(paste(lawn, copied, 4).back(),
                 "the monster at [0, 0]: a monster needs the rule \"monsters\"");
    }

    void aSnakesKeyOpensItsDoorsAndNothingSpawnsBehindThemBefore() {
        Level level =
            drawnLevel({">....#....", "..........", ".....#...."}, {{"start-length", 1}, {"foods", 0}});
        level.extraRules = {"keys"};
        addThing(level, "key", 2);
        addThing(level, "door", 15);
        Match match = startMatch(setupOf(level, 1, Control::Bot));
        const Board& board = match.world().board();
        QVERIFY(!board.terrain().isFloor(15) && !board.freeCells().contains(19));
        while (!match.isOver() && match.world().scoreOf(0) == 0)
            match.step();
        QVERIFY(board.terrain().isFloor(15) && board.freeCells().contains(19));
    }

    void anyEditsUndoRedoSaveAndLoad() {
        for (int seed = 0; seed < 60; ++seed) {
            RandomEdits monkey(seed);
            std::vector<Level> levels{monkey.level()};
            std::vector<LevelDelta> deltas;
            std::string text = writeLevel(levels.front());
            Level level = levels.front();
            for (int step = 0; step < 60; ++step) {
                QVERIFY(monkey.tryToEdit(level) || level == levels.back());
                QCOMPARE(deltas.emplace_back(levels.back(), level).isEmpty(), level == levels.back());
                levels.push_back(level);
                QVERIFY2(readLevel(writeLevel(level), "a") == level, writeLevel(level).c_str());

                // A comment on every line but the map's shows that the text was amended, not written afresh.
                const QString note = QStringLiteral(" # note %1\n").arg(step);
                text = QString::fromStdString(text)
                           .replace(QRegularExpression("(?<=[]\\x22])\n"), note)
                           .toStdString();
                const std::string saved = amendLevelText(text, "a", level);
                QVERIFY2(saved.starts_with("format") && readLevel(saved, "a") == level,
                         (text + saved).c_str());
                QCOMPARE(QByteArray::fromStdString(saved).count("# note"),
                         QByteArray::fromStdString(text).count("# note"));
                text = saved;
            }
            for (std::size_t step = deltas.size(); step-- > 0;) {
                deltas[step].undo(level);
                QVERIFY(level == levels[step]);
            }
            for (const LevelDelta& delta : deltas)
                delta.redo(level);
            QVERIFY(level == levels.back());
        }
    }

    void savingChangesOnlyWhatWasEdited() {
        const auto windows = [](QString text) {
            return QChar(0xFEFF) + text.replace('\n', "  \r\n").trimmed();
        };
        QCOMPARE(spliced(windows(kTyped), typedLevel()), windows(kTyped));

        Level level = typedLevel();
        paint(level, std::array{9}, Tile::Wall);
        movePiece(level, {Piece::Sort::Warp, 0, 1}, 12);
        changeSetting(level, "start-length", "3");
        const QString expected =
            edited(edited(edited(kTyped, ".>...", ".>..#"), "[4,2]", "[2, 2]"), "= 2 #", "= 3 #");
        QCOMPARE(spliced(kTyped, level), expected);
        QCOMPARE(spliced(windows(kTyped), level), windows(expected));

        level = typedLevel();
        rename(level, "Jardín");
        changeSetting(level, "speed", "9.5");
        QCOMPARE(spliced(kTyped, level), edited(edited(kTyped, "Mode =", "name = \"Jardín\"\nMode ="),
                                                "short\n", "short\nspeed = 9.5\n"));
    }

    void commentsOutliveWhatTheyStoodBeside() {
        Level level = typedLevel();
        removePiece(level, {Piece::Sort::Warp, 0});
        QCOMPARE(
            spliced(kTyped, level),
            edited(kTyped, "[[warp]]\nfrom = [0,2]\nto = [4,2] # far end\none-way = false\n", "# far end\n"));

        switchMode(level, "glide", 1);
        resize(level, Surface::plane(6, 3));
        const QString text = spliced(kTyped, level);
        QVERIFY2(text.contains("# it's harder\nExtra_Rules = []\n") && text.contains("\"plane:6x3\""),
                 qPrintable(text));
        QVERIFY2(text.endsWith("\n# short\n# speed = 3\n"), qPrintable(text));
    }

    void longRunsOfBlankLinesAndCommentsStayAsTheyAre() {
        const std::string run = QByteArray("\n  \r\n# note\n").repeated(1000).toStdString();
        const auto textWith = [&run](const char* mode) {
            return run + "format = 1\n" + run + "mode = \"" + mode + "\"\nsurface = 'plane:9x9'\n" + run;
        };
        Level level = readLevel(textWith("classic"), "a");
        level.mode = "rivals";
        QCOMPARE(amendLevelText(textWith("classic"), "a", level), textWith("rivals"));
    }

    void inlineTablesAreKeptUntilTheyChange() {
        const QString text = "format = 1 # one\nmode = 'classic'\nsurface = 'plane'\nmap = \">..\\n...\"\n"
                             "warp = [{from = [1, 1], to = [2, 1]}] # two\nrules.speed = 3\n";
        Level level = readLevel(text.toStdString(), "garden.coil");
        paint(level, std::array{2}, Tile::Wall);
        QCOMPARE(spliced(text, level), edited(text, R"(">..\n...")", "'''\n>.#\n...\n'''"));
        level.warps.front().oneWay = true;
        QCOMPARE(spliced(text, level), QString::fromStdString("# one\n# two\n" + writeLevel(level)));
    }

    void aWideMapOfDesksIsNotTakenForKeys() {
        Level level = emptyLevel(Surface::plane(400, 300));
        for (Cell cell = 1; cell < level.surface.cellCount(); cell += 2)
            level.tiles[cell] = Tile::Desk;
        QVERIFY(readLevel(writeLevel(level), "a") == level);
    }

    void generatedLevelsAreSoundAndFollowTheirSeed() {
        for (const char* generator : {"maze", "rooms", "scatter"}) {
            for (const char* size : {"plane:41x26", "torus:40x27", "cube:24", "cube:25"}) {
                for (const char* mode : {"classic", "glide", "cube"}) {
                    const Level level = generateLevel(generator, mode, parseSurface(size), 5);
                    QVERIFY2(checkLevel(level).empty(), writeLevel(level).c_str());
                    QVERIFY(level == generateLevel(generator, mode, level.surface, 5));
                    QVERIFY(level != generateLevel(generator, mode, level.surface, 6));
                }
            }
        }
        for (const auto& [generator, mode] : {std::pair{"school", "haunt"}, {"town", "blaze"}}) {
            const Level level = generateLevel(generator, "classic", Surface::plane(60, 40), 5);
            QCOMPARE(level.mode, mode);
            QVERIFY(!level.things.empty() && checkLevel(level).empty());
        }
        QVERIFY_THROWS_EXCEPTION(Refusal, generateLevel("maze", "classic", Surface::plane(4, 4), 1));
    }

    void botsShowAnUnfairStartAndWhereItKills() {
        const Level level =
            drawnLevel({"..........####", ".>........#>.#", "..........####"}, {{"start-length", 2}});
        const TrialResult result = tryWithBots(level, {.matches = 5, .threads = 2});
        QCOMPARE(result.winRate(0).share, 1.0);
        QCOMPARE(result.winRate(1).share, 0.0);
        QCOMPARE(result.cutShort(), 0);
        QCOMPARE(result.deaths.total(), 5);
        QCOMPARE(result.deaths[at(level, 11, 1)] + result.deaths[at(level, 12, 1)] +
                     result.deaths[at(level, 13, 1)],
                 5);
        QCOMPARE(result.traffic[at(level, 1, 1)], 5);
        QCOMPARE(result.traffic[at(level, 10, 0)], 0);
        QVERIFY(!playsAsInPlay(level, {}));

        const std::stop_source stopper;
        int played = 0;
        tryWithBots(level, {}, stopper.get_token(), [&](const TrialMatch&, const TrialTracks&) {
            if (++played == 2)
                stopper.request_stop();
        });
        QCOMPARE(played, 2);
    }

    void theMarginOfErrorIsWilsons() {
        TrialResult result;
        for (int match = 0; match < 20; ++match)
            result.add({.seats = 2, .winner = match < 1 ? 0 : 1}, {});
        QCOMPARE(qRound(10'000 * result.winRate(0).least), 89);
        QCOMPARE(qRound(10'000 * result.winRate(0).most), 2361);
    }

    void anArenaOfFourIsPlayedToAnEndWithRoundsOrWithout() {
        for (const char* mode : {"classic", "cube"}) {
            const Level level =
                drawnLevel({".>......v.", "..........", "..........", "..........", ".^......<."},
                           {{"seats", 1}, {"start-length", 2}}, mode);
            const TrialResult result = tryWithBots(level, {.matches = 4});
            QCOMPARE(result.seats(), 4);
            QCOMPARE(result.cutShort(), 0);
        }
    }

    void advisedGoldIsReachedOnItsSeed() {
        for (const SettingValues& goal : {SettingValues{{"goal", static_cast<int>(Goal::Eat)}}, {}}) {
            Level level = drawnLevel({"........", "....>...", "........", "........", "........"}, goal);
            const std::optional<MedalAdvice> advice =
                adviseMedals(level, tryWithBots(level, {.matches = 9}).matches);
            if (!advice)
                QFAIL("No medals were advised");
            QVERIFY(goal.empty() ? advice->silver < advice->gold : advice->silver > advice->gold);
            setMedals(level, *advice);
            Medal medal = Medal::None;
            watchTrialMatch(level, {}, advice->goldSeed, [&](const Match& match) {
                if (match.isOver())
                    medal = medalOf(termsOf(level), match.scene(), standingsOf(match.scene()).front());
            });
            QCOMPARE(medal, Medal::Gold);
        }
        const Level doomed = drawnLevel({">#."});
        QVERIFY(!adviseMedals(doomed, tryWithBots(doomed, {.matches = 3}).matches));
    }

    void botsTryALevelWithAGoalAndLives() {
        Level level = drawnLevel({">......"}, {{"monsters", 0}}, "haunt");
        addThing(level, "exit", 6);
        QCOMPARE(tryWithBots(level, {.matches = 3}).winRate(0).share, 1.0);

        addThing(level, {.type = "monster", .name = "runner", .cell = 4, .route = {1, 5}});
        changeSetting(level, "safe-time", "0");
        const TrialResult result = tryWithBots(level, {.matches = 3});
        QCOMPARE(result.winRate(0).share, 0.0);
        QVERIFY(result.deaths.total() > 0);
    }

    void theRulerGoesRoundWallsAndThroughWarps() {
        Level level = drawnLevel({"..#..", "..#..", "....."});
        QCOMPARE(Ruler(level).measure(0, 4).path.size(), 9U);
        QVERIFY(Ruler(level).measure(0, 2).path.empty());
        level.warps = {{1, 3}};
        const SearchTrace trace = Ruler(level).measure(0, 4);
        QCOMPARE(trace.path, (std::vector{0, 3, 4}));
        QVERIFY(!trace.searched.empty());
    }
};

QTEST_APPLESS_MAIN(EditTest)
#include "edit_test.moc"
