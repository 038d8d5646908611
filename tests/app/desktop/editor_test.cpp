#include "app/desktop/editor/forms/import_form.h"
#include "app/desktop/forms/words.h"
#include "app/desktop/replay/replays_model.h"
#include "app/storage/campaign.h"
#include "app/storage/level_catalog.h"
#include "app/storage/level_library.h"
#include "app/storage/read_file.h"
#include "app/storage/write_file.h"
#include "core/edit/generators.h"
#include "core/level/legend.h"
#include "core/modes/configure.h"
#include "tests/support/drawn.h"
#include "tests/support/editor_window.h"

#include <QDir>
#include <QQmlExtensionPlugin>
#include <QRandomGenerator>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QTemporaryDir>

Q_IMPORT_QML_PLUGIN(CoilPlugin)

using namespace coil;
using namespace coil::testing;
using Question = LevelFiles::Question;

namespace {

const std::string kTyped = "# Mine\r\nformat = 1\r\nname = \"Hall\"\r\nMode = \"Classic\" # calm\r\n"
                           "surface = \"plane\"\r\nmap = '''\r\n.......\r\n.>.....\r\n.......\r\n'''\r\n";

Level blank(int width, int height) {
    return emptyLevel(Surface::plane(width, height));
}

/// The tiles of a flat map, with a space after each row.
QString rowsOf(const Level& level) {
    QString rows;
    for (Cell cell = 0; const Tile tile : level.tiles) {
        rows += symbolOf(tile).character;
        if (++cell % level.surface.faceWidth() == 0)
            rows += ' ';
    }
    return rows.trimmed();
}

std::string textIn(const QString& path) {
    return readFile(path, "", 1);
}

const std::vector<FormLine>& linesOf(FormModel& form) {
    return static_cast<RowsModel<FormLine>*>(form.lines())->rows();
}

/// The last line with this label.
int lineOf(FormModel& form, const QString& label) {
    for (int line = static_cast<int>(linesOf(form).size()) - 1; line >= 0; --line)
        if (linesOf(form)[line].label == label)
            return line;
    qFatal("The form has no line '%s'", qPrintable(label));
}

/// A choice is given by its title.
void enter(FormModel& form, const QString& label, const QString& value = {}) {
    if (auto* rules = qobject_cast<RulesForm*>(&form))
        rules->setSearch(label == "Name" || label == "Worth" ? rules->property("search").toString() : label);
    const int line = lineOf(form, label);
    const QStringList choices = linesOf(form)[line].choices;
    if (!choices.isEmpty() && !choices.contains(value))
        qFatal("'%s' does not offer '%s'", qPrintable(label), qPrintable(value));
    form.enter(line, choices.isEmpty() ? value : QString::number(choices.indexOf(value)));
}

void chooseStamp(EditorWindow& editing, const QString& title) {
    StampPalette& palette = *editing.editor.palette();
    QVERIFY2(palette.titles().contains(title), qPrintable(title));
    palette.choose(palette.titles().indexOf(title));
}

} // namespace

class EditorTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { configureGraphics(true); }

private:
    QString typedFile() const {
        const QString path = m_home->filePath("hall.coil");
        writeFile(path.toStdString(), kTyped);
        return path;
    }

    std::optional<QTemporaryDir> m_home;

private Q_SLOTS:
    void init() {
        m_home.emplace();
        qputenv("XDG_DATA_HOME", m_home->filePath("data").toUtf8());
        qputenv("XDG_CONFIG_HOME", m_home->filePath("config").toUtf8());
        QTest::failOnWarning(QRegularExpression(".*"));
    }

    void aRealMousePaintsOverACubeEdgeAndKeysUndoSaveAndPlay() {
        Level cube = emptyLevel(Surface::cube(8));
        cube.name = "Edge";
        cube.starts = {{cube.surface.cellOnMap({9, 14})}};
        EditorWindow editing(cube);
        const auto to = [&](MapPoint point) { return editing.moveTo(editing.pixelOf(point)) + ' '; };
        QVERIFY(xdotool(to({13, 11}) + "mousedown 1 " + to({18, 11}) + "mouseup 1"));
        Level painted = cube;
        for (int x = 13; x <= 18; ++x) // three cells of the front, and three of the right
            painted.tiles[editing.cellAt({x, 11})] = Tile::Wall;
        EVENTUALLY(editing.document.isModified());
        QVERIFY(editing.level() == painted);
        EVENTUALLY(std::ranges::equal(editing.scene().tiles(), painted.tiles));

        QVERIFY(xdotool("key ctrl+z"));
        EVENTUALLY(editing.level() == cube);
        QVERIFY(xdotool("key ctrl+shift+z key ctrl+s"));
        EVENTUALLY(editing.files.question() == Question::SaveAs);
        QVERIFY(xdotool("key Return"));
        EVENTUALLY(!editing.document.isModified());
        QVERIFY(openLevel((folders::levels() + "/edge.coil").toStdString()) == painted);
        LevelCatalog catalog(folders::levels());
        catalog.refresh();
        EVENTUALLY(catalog.isCurrent());
        QCOMPARE(catalog.entriesOf(*findMode(cube.mode)).back().id, "edge.coil");

        editing.editor.canvas()->pan({30, 10});
        const QPoint held = editing.pixelOf(MapPoint{13, 11});
        QVERIFY(xdotool("key F5"));
        EVENTUALLY(editing.play().isLive());
        QVERIFY(std::ranges::equal(editing.world().scene().tiles(), painted.tiles));
        QVERIFY(xdotool("key F5"));
        EVENTUALLY(editing.play().phase() == PlayModel::Phase::Idle);
        QVERIFY((editing.pixelOf(MapPoint{13, 11}) - held).manhattanLength() < 200);
        QVERIFY(xdotool("key ctrl+z"));
        EVENTUALLY(editing.level() == cube);
    }

    void theCanvasDrawsAgainAfterEveryReturnToIt() {
        EditorWindow editing(blank(7, 5));
        for (int x = 0; x < 5; ++x) {
            for (const auto panel : {Application::Panel::Play, Application::Panel::Editor}) {
                editing.app.setPanel(panel);
                editing.awaitFrame();
                QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            }
            editing.click({x, 0});
        }
        QCOMPARE(rowsOf(editing.level()), "#####.. ....... ....... ....... .......");
    }

    void eachToolDrawsItsShapeInOneStep() {
        EditorWindow editing(blank(7, 5));
        for (const auto& [key, rows] : {std::pair{Qt::Key_L, "....... .##.... ..###.. ....##. ......."},
                                        {Qt::Key_R, "....... .#####. .#...#. .#####. ......."},
                                        {Qt::Key_O, "....... ..###.. .##.##. ..###.. ......."},
                                        {Qt::Key_F, "####### ####### ####### ####### #######"}}) {
            editing.key(key);
            editing.drag({1, 1}, {5, 3});
            QCOMPARE(rowsOf(editing.level()), rows);
            editing.key(Qt::Key_Z, Qt::ControlModifier);
            QVERIFY(editing.level() == blank(7, 5));
            QVERIFY(!editing.document.isModified());
        }
    }

    void anyKeysAndMouseCanBeUndoneRedoneAndSaved() {
        static constexpr std::array kKeys{Qt::Key_S,    Qt::Key_S,      Qt::Key_B,     Qt::Key_B, Qt::Key_E,
                                          Qt::Key_L,    Qt::Key_R,      Qt::Key_O,     Qt::Key_I, Qt::Key_W,
                                          Qt::Key_M,    Qt::Key_X,      Qt::Key_Y,     Qt::Key_Z, Qt::Key_V,
                                          Qt::Key_Left, Qt::Key_Delete, Qt::Key_Escape};
        static constexpr std::array kCommands{Qt::Key_C, Qt::Key_X, Qt::Key_V, Qt::Key_Z, Qt::Key_Y};
        EditorWindow editing;
        Toolbox& tools = *editing.editor.tools();
        QRandomGenerator random(1);
        const auto any = [&random](const auto& range) {
            return range[random.bounded(static_cast<int>(range.size()))];
        };
        for (const Level& first : {openLevel("clock-tower"), openLevel("blaze"), openLevel("meadow")}) {
            editing.files.begin(first);
            editing.awaitFrame();
            for (int event = 0; event < 800; ++event) {
                const QPoint pixel(random.bounded(170, 670), random.bounded(100, 520));
                switch (random.bounded(10)) {
                case 0: editing.key(any(kKeys)); break;
                case 1: editing.key(any(kCommands), Qt::ControlModifier); break;
                case 2: editing.editor.palette()->choose(random.bounded(24)); break;
                case 3:
                case 4: tools.move(pixel, {}); break;
                case 5:
                case 6: tools.release(); break;
                default: tools.press(pixel, {});
                }
            }
            editing.key(Qt::Key_Escape);
            const Level last = editing.level();
            QVERIFY(readLevel(writeLevel(last), "last") == last);
            int steps = 0;
            for (; editing.document.isModified(); ++steps)
                editing.document.undo();
            QVERIFY(editing.level() == first);
            QCOMPARE_GT(steps, 10);
            while (steps-- > 0)
                editing.document.redo();
            QVERIFY(editing.level() == last);
        }
    }

    void aSweepingChangeLooksTheSameAsManySmallOnes() {
        const Level rooms = generateLevel("rooms", "classic", Surface::cube(24), 1);
        LevelPicture atOnce;
        atOnce.show(rooms);
        atOnce.drawAtRest();

        // Cell by cell from solid wall and from bare floor, so that each cell is drawn on its own in one of
        // them.
        for (const Tile tile : {Tile::Wall, Tile::Floor}) {
            Level level = rooms;
            std::ranges::fill(level.tiles, tile);
            LevelPicture byCells;
            for (Cell cell = 0; cell <= rooms.surface.cellCount(); cell += 48) {
                std::copy_n(rooms.tiles.begin(), cell, level.tiles.begin());
                byCells.show(level);
                byCells.drawAtRest();
            }
            for (const auto texture : {&CellTextures::cells, &CellTextures::light, &CellTextures::leds})
                QVERIFY((byCells.picture().textures().*texture).texels ==
                        (atOnce.picture().textures().*texture).texels);
        }
    }

    void strokesMirrorEraseAndCanBeCalledOff() {
        EditorWindow editing(blank(5, 3));
        Toolbox& tools = *editing.editor.tools();
        tools.setSymmetry(tools.symmetries().indexOf("Both mirrors"));
        editing.drag({0, 0}, {1, 0});
        QCOMPARE(rowsOf(editing.level()), "##.## ..... ##.##");
        editing.drag({0, 0}, {0, 1}, Qt::ControlModifier);
        QCOMPARE(rowsOf(editing.level()), ".#.#. ..... .#.#.");

        QTest::mousePress(editing.window, Qt::LeftButton, {}, editing.pixelOf(MapPoint{2, 1}));
        editing.awaitFrame();
        QCOMPARE(editing.scene().tiles()[editing.cellAt({2, 1})], Tile::Wall);
        editing.key(Qt::Key_Escape);
        QTest::mouseRelease(editing.window, Qt::LeftButton, {}, editing.pixelOf(MapPoint{2, 0}));
        QCOMPARE(rowsOf(editing.level()), ".#.#. ..... .#.#.");

        editing.click({2, 1}, Qt::RightButton);
        QCOMPARE(editing.editor.palette()->stamp().tile, Tile::Floor);
    }

    void aSelectionMovesTurnsAndIsPastedIntoAnotherLevel() {
        EditorWindow editing(drawnLevel({"##...", "#>...", ".....", "....."}));
        editing.key(Qt::Key_S);
        editing.drag({0, 0}, {1, 1});
        editing.drag({1, 0}, {3, 1});
        QCOMPARE(rowsOf(editing.level()), "..... ..##. ..#.. .....");
        editing.key(Qt::Key_Z);
        editing.key(Qt::Key_Right);
        QCOMPARE(rowsOf(editing.level()), "..... ...## ....# .....");
        QVERIFY((editing.level().starts == std::vector{Pose{editing.cellAt({3, 2}), Heading::South}}));

        editing.key(Qt::Key_C, Qt::ControlModifier);
        editing.files.begin(blank(4, 4));
        editing.awaitFrame();
        editing.key(Qt::Key_V, Qt::ControlModifier);
        editing.click({1, 1});
        QCOMPARE(std::ranges::count(editing.level().tiles, Tile::Wall), 3);
        QCOMPARE(editing.level().starts.at(0).heading, Heading::South);
        editing.document.undo();
        QVERIFY(editing.level() == blank(4, 4));
    }

    void piecesArePlacedInspectedAndMoved() {
        EditorWindow editing(blank(7, 5));
        FormModel& inspector = *editing.editor.inspector();
        chooseStamp(editing, "Start");
        editing.drag({1, 3}, {1, 1});
        QVERIFY((editing.level().starts == std::vector{Pose{editing.cellAt({1, 3}), Heading::North}}));
        enter(inspector, "At", "2, 3");
        enter(inspector, "At", "70, 3");
        QVERIFY(!linesOf(inspector)[lineOf(inspector, "At")].problem.isEmpty());
        QCOMPARE(editing.level().starts.at(0).cell, editing.cellAt({2, 3}));

        chooseStamp(editing, "Warp");
        editing.click({0, 0});
        editing.click({6, 4});
        enter(inspector, "One way", "true");
        editing.key(Qt::Key_S);
        editing.drag({6, 4}, {6, 0});
        QVERIFY((editing.level().warps == std::vector{Warp{0, 6, true}}));

        editing.key(Qt::Key_M);
        editing.drag({0, 1}, {6, 1});
        QVERIFY(editing.editor.tools()->property("measurement").toString().startsWith("Steps: 2 "));
        QVERIFY(editing.editor.canvas()->picture()->showsSearch());
        editing.key(Qt::Key_Delete);
        QVERIFY(editing.level().warps.empty());
    }

    void aMonsterOfANewKindPatrolsOverACubeEdgePastAKeyAndItsDoor() {
        EditorWindow editing(emptyLevel(Surface::cube(8), {}, "haunt"));
        enter(*editing.editor.rules(), "Define a new monster kind");
        chooseStamp(editing, "Monster kind");
        editing.click({13, 11});
        enter(*editing.editor.rules(), "Name", "Prefect");
        editing.key(Qt::Key_W);
        editing.click({18, 11});
        editing.click({18, 13});
        const Thing monster = editing.level().things.at(1);
        QCOMPARE(monster.name, "prefect");
        QVERIFY((monster.route == std::vector{editing.cellAt({18, 11}), editing.cellAt({18, 13})}));

        chooseStamp(editing, "Key");
        enter(*editing.editor.palette(), "Colour", "Blue");
        editing.click({10, 10});
        chooseStamp(editing, "Door");
        editing.click({10, 13});
        QVERIFY(!editing.level().things.at(2).values.empty());
        QVERIFY(editing.level().things.at(3).values == editing.level().things.at(2).values);
    }

    void aBuildingIsGrabbedAndErasedByAnyOfItsCells() {
        EditorWindow editing(emptyLevel(Surface::plane(16, 12), {}, "blaze"));
        chooseStamp(editing, "Stone building");
        editing.click({4, 4});
        editing.key(Qt::Key_S);
        editing.drag({5, 5}, {9, 6});
        QCOMPARE(editing.level().things.at(0).cell, editing.cellAt({9, 6}));
        editing.key(Qt::Key_E);
        editing.click({7, 6});
        QCOMPARE(editing.level().things.size(), 1U);
        editing.click({8, 5});
        QVERIFY(editing.level().things.empty());
    }

    void theRulesFormChangesModesRulesAndKindsOfFood() {
        EditorWindow editing(openLevel("classic"));
        FormModel& form = *editing.editor.rules();
        enter(form, "Start length", "5");
        QCOMPARE(editing.level().settings.at("start-length"), 5);
        enter(form, "Start length", "long");
        QVERIFY(linesOf(form)[lineOf(form, "Start length")].problem.contains("long"));
        form.press(lineOf(form, "Start length"), 0);
        QVERIFY(!editing.level().settings.contains("start-length"));

        enter(form, "Timed food", "true");
        enter(form, "Define a new food");
        enter(form, "Worth", "9");
        QCOMPARE(editing.level().things.at(0).values.at("worth"), 9);
        for (const Mode& mode : modes()) {
            enter(form, "Mode", shownName(mode.name));
            QCOMPARE(editing.level().mode, std::string(mode.name));
            editing.awaitFrame();
        }
        while (editing.document.isModified())
            editing.document.undo();
        QVERIFY(editing.level() == openLevel("classic"));
    }

    void theRulesFormFoldsSearchesAndLeavesOutWhatHasNoEffect() {
        LevelDocument document(blank(9, 9));
        RulesForm form(document, {});
        const auto has = [&form](const char* label) {
            return std::ranges::count(linesOf(form), label, &FormLine::label) > 0;
        };
        QVERIFY(has("Goal seconds") && !has("Goal target") && !has("Speed"));
        form.enter(lineOf(form, "Snakes"), {});
        QVERIFY(has("Speed"));
        form.enter(lineOf(form, "Goal"), "1");
        QVERIFY(has("Goal target"));
        form.setSearch("FOOD-growth");
        QVERIFY(has("Food growth") && !has("Foods") && !has("Speed"));
        form.setSearch("drop in");
        QVERIFY(!has("Drop in"));
        enter(form, "Respawn", "true");
        form.setSearch("drop in");
        QVERIFY(has("Drop in"));
    }

    void severalPiecesAreListedAndChangedAtOnce() {
        Level level = blank(8, 4);
        level.extraRules = {"gates"};
        level.things = {
            {.type = "gate", .cell = 1}, {.type = "plate", .cell = 3}, {.type = "gate", .cell = 5}};
        level.things[2].values = {{"colour", 2}};
        EditorWindow editing(level);
        PieceList& list = *editing.editor.pieces();
        FormModel& inspector = *editing.editor.inspector();
        list.setShown(true);
        QCOMPARE(list.rows()->rows().at(0).note, "2");
        list.pick(0, {});
        QCOMPARE(linesOf(inspector)[lineOf(inspector, "Colour")].example, "Mixed");
        editing.key(Qt::Key_S);
        QTest::mouseClick(editing.window, Qt::LeftButton, Qt::ControlModifier, editing.pixelOf(3));
        enter(inspector, "Colour", "Green");
        for (const Thing& thing : editing.level().things)
            QCOMPARE(thing.values.at("colour"), 3);
        list.pick(1, Qt::ControlModifier);
        editing.key(Qt::Key_Delete);
        QCOMPARE(editing.level().things.size(), 1U);
        QCOMPARE(editing.level().things.front().cell, 1);
    }

    void aSavedStampIsThereInTheNextRunAndPrintsAgainAndAgain() {
        {
            EditorWindow first(drawnLevel({"#..", "##."}));
            first.key(Qt::Key_S);
            first.drag({0, 0}, {1, 1});
            first.editor.savedStamps()->saveSelection();
            EVENTUALLY(first.editor.savedStamps()->rows()->rowCount() == 1);
            first.editor.savedStamps()->rename(0, "../Corner");
        }
        EditorWindow editing(blank(6, 2));
        SavedStamps& stamps = *editing.editor.savedStamps();
        editing.editor.palette()->setPage(StampPalette::Page::Saved);
        EVENTUALLY(stamps.rows()->rowCount() == 1);
        QCOMPARE(stamps.rows()->rows().front().name, "Corner");
        stamps.use(0);
        editing.click({1, 1});
        editing.click({4, 1});
        editing.key(Qt::Key_Escape);
        QCOMPARE(rowsOf(editing.level()), "#..#.. ##.##.");
    }

    void theWallsOfATiledMapAreChosenByClickingThem() {
        QImage sheet(16, 8, QImage::Format_RGB32);
        sheet.fill(Qt::green);
        sheet.setPixelColor(8, 0, Qt::red);
        QVERIFY(sheet.save(m_home->filePath("sheet.png")));
        writeFile(m_home->filePath("yard.tmx").toStdString(),
                  R"(<map orientation="orthogonal" width="3" height="2" tilewidth="8" tileheight="8">
                     <tileset firstgid="1" name="yard" tilewidth="8" tileheight="8" tilecount="2" columns="2">
                     <image source="sheet.png"/></tileset><layer name="Ground" width="3" height="2">
                     <data encoding="csv">1,2,1,1,1,2</data></layer></map>)");
        EditorWindow editing;
        editing.editor.open(m_home->filePath("yard.tmx"));
        auto& form = *qobject_cast<ImportForm*>(editing.editor.previewForm());
        EVENTUALLY(form.showsTiles());
        QCOMPARE(form.tiles()->rows().at(1).picture.pixelColor(0, 0), QColor(Qt::red));
        editing.awaitFrame();
        const QQuickItem& map = *editing.window->findChild<QQuickItem*>("tiledMap");
        QTest::mouseClick(editing.window, Qt::LeftButton, {},
                          map.mapToScene({map.width() / 2, map.height() / 4}).toPoint());
        EVENTUALLY(form.property("problem").toString().isEmpty());
        form.accept();
        QCOMPARE(rowsOf(editing.document.committed()), ".#. ..#");
    }

    void aLevelThatWasPaintedFromAfarIsWholeCloseUp() {
        EditorWindow editing(blank(600, 600));
        editing.key(Qt::Key_F);
        editing.click({300, 300});
        editing.awaitFrame();
        QVERIFY(editing.editor.canvas()->isSketched());
        QCOMPARE(editing.editor.canvas()->walls()->textureData().count('\xff'), 600 * 600);
        editing.editor.canvas()->reveal(0);
        EVENTUALLY(std::ranges::equal(editing.scene().tiles(), editing.level().tiles));
    }

    void aFindingIsAClickFromItsCell() {
        Level level = blank(200, 200);
        level.starts = {{level.surface.cellOnMap({150, 20})}};
        EditorWindow editing(level);
        const auto& findings = editing.editor.checks()->findings()->rows();
        editing.document.edit("",
                              [&](Level& edited) { edited.tiles[editing.cellAt({151, 20})] = Tile::Wall; });
        EVENTUALLY(!findings.empty() && findings.front().place == "150, 20");
        QCOMPARE(findings.size(), checkLevel(editing.level()).size());
        editing.editor.checks()->reveal(0);
        editing.awaitFrame();
        QVERIFY(editing.editor.inspector()->piece() == Piece{Piece::Sort::Start});
        editing.key(Qt::Key_E);
        editing.click({151, 20});
        EVENTUALLY(findings.empty());
    }

    void botsPlayAHundredMatchesAndAPersonFromTheCursor() {
        const Level level = drawnLevel({"......", ".>....", "......", "......"});
        EditorWindow editing(level);
        BotTrialModel& bots = *editing.editor.bots();
        editing.key(Qt::Key_F6);
        EVENTUALLY(bots.played() == 100 && !bots.property("running").toBool());
        QCOMPARE(bots.rates()->rows().at(0).share, tryWithBots(level, {}).winRate(0).share);
        bots.takeMedals();
        QVERIFY(editing.level().settings.at("gold") > 0 && !bots.property("outdated").toBool());
        editing.document.undo();

        bots.watch(41);
        EVENTUALLY(editing.app.replays()->scrubber());
        const TrialMatch watched = tryWithBots(level, {}).matches.at(41);
        QCOMPARE(editing.app.replays()->scrubber()->replay().summary().ticks(), watched.ticks);
        QCOMPARE(editing.app.replays()->scrubber()->replay().summary().info.origin, MatchOrigin::Playtest);
        editing.app.setPanel(Application::Panel::Editor);
        editing.awaitFrame();

        editing.point({5, 3});
        editing.key(Qt::Key_F5, Qt::ShiftModifier);
        QVERIFY((editing.world().setup().level.starts.at(0) == Pose{editing.cellAt({5, 3}), Heading::West}));
        QVERIFY(editing.level() == level);
    }

    void fourStartsPlayWithFourSeatsAndAFirstSaveNamesTheLevel() {
        Level level = drawnLevel({"....>.....", "....>.....", "....>.....", "....>....."});
        level.name = kUntitled;
        EditorWindow editing(level);
        editing.files.saveAs(m_home->filePath("Four lanes.coil"));
        EVENTUALLY(!editing.files.isSaving() && !editing.document.isModified());
        QCOMPARE(openLevel(editing.files.path().toStdString()).name, "Four lanes");
        editing.editor.play(false);
        QCOMPARE(editing.world().seatCount(), 4);
    }

    void previewFormsShowTheirOutcomeAndCountOnlyWhenAccepted() {
        const Level level = drawnLevel({"......", ">.....", "......"});
        EditorWindow editing(level);
        editing.key(Qt::Key_R, Qt::ControlModifier);
        enter(*editing.editor.previewForm(), "Width", "2");
        QVERIFY(editing.editor.previewForm()->property("notes").toString().contains("the start at [0, 1]"));
        editing.key(Qt::Key_Escape);
        QVERIFY(editing.level() == level && !editing.editor.previewForm());

        editing.key(Qt::Key_N, Qt::ControlModifier);
        enter(*editing.editor.previewForm(), "Surface", "Cube");
        enter(*editing.editor.previewForm(), "Side", "16");
        enter(*editing.editor.previewForm(), "Begin with", "Maze");
        editing.key(Qt::Key_Return);
        QVERIFY(editing.document.committed().surface == Surface::cube(16));
        QVERIFY(std::ranges::count(editing.level().tiles, Tile::Wall) > 0);

        const Level maze = editing.level();
        editing.files.exportTo(m_home->filePath("maze.tmx"));
        EVENTUALLY(QFile::exists(m_home->filePath("maze.tmx")));
        editing.files.begin(level);
        editing.editor.open(m_home->filePath("maze.tmx"));
        EVENTUALLY(editing.editor.previewForm()->property("problem").toString().isEmpty());
        editing.editor.previewForm()->accept();
        QVERIFY(editing.level() == maze && editing.document.isModified());
    }

    void numbersAreTypedAndShownInTheUsersNotation() {
        const auto restore = qScopeGuard([usual = QLocale()] { QLocale::setDefault(usual); });
        QLocale::setDefault(QLocale::German);
        LevelDocument document(blank(9, 9));
        RulesForm form(document, {});
        enter(form, "Speed", "6,5");
        QCOMPARE(document.level().settings.at("speed"), 6500);
        enter(form, "Speed", "2.125");
        QCOMPARE(linesOf(form)[lineOf(form, "Speed")].value, "2,125");
        enter(form, "Start length", "1.000");
        QVERIFY(!document.level().settings.contains("start-length"));
        QLocale::setDefault(QLocale::English);
        enter(form, "Speed", "1,500");
        QCOMPARE(document.level().settings.at("speed"), 2125);
    }

    void savingKeepsWhatWasTypedAndNoticesOtherPrograms() {
        const QString path = typedFile();
        EditorWindow editing;
        editing.open(path);
        editing.awaitFrame();
        editing.key(Qt::Key_S, Qt::ControlModifier);
        EVENTUALLY(!editing.files.isSaving());
        QCOMPARE(textIn(path), kTyped);

        editing.click({6, 0});
        writeFile(path.toStdString(), kTyped + "# Theirs\r\n");
        EVENTUALLY(editing.files.isChangedOnDisk());
        editing.key(Qt::Key_S, Qt::ControlModifier);
        EVENTUALLY(editing.files.question() == Question::Overwrite);
        editing.key(Qt::Key_Return);
        EVENTUALLY(!editing.document.isModified());
        std::string merged = kTyped + "# Theirs\r\n";
        merged[merged.find(".......") + 6] = '#';
        QCOMPARE(textIn(path), merged);

        writeFile(path.toStdString(), kTyped);
        EVENTUALLY(editing.files.isChangedOnDisk());
        editing.files.reload();
        EVENTUALLY(rowsOf(editing.level()) == "....... ....... ......." && !editing.document.isModified());
        editing.document.undo();
        QCOMPARE(rowsOf(editing.level()), "......# ....... .......");
    }

    void ofFilesOpenedAtOnceTheLastIsShown() {
        const QString other = m_home->filePath("other.coil");
        writeFile(other.toStdString(), writeLevel(openLevel("reactor")));
        EditorWindow editing;
        const QString damaged = m_home->filePath("damaged.coil");
        writeFile(damaged.toStdString(), "format = ");
        editing.editor.open(typedFile());
        editing.editor.open(damaged);
        editing.open(other);
        QVERIFY(editing.files.path() == other && editing.level() == openLevel("reactor"));
    }

    void unsavedWorkIsNeverDroppedWithoutAQuestion() {
        EditorWindow editing(blank(3, 1));
        editing.click({0, 0});
        editing.editor.open(typedFile());
        QCOMPARE(editing.files.question(), Question::SaveFirst);
        editing.key(Qt::Key_Return);
        editing.files.saveAs(m_home->filePath("no/such/folder.coil"));
        EVENTUALLY(editing.app.property("notice").toString().contains("folder.coil"));
        QCOMPARE(rowsOf(editing.level()), "#..");

        editing.app.setPanel(Application::Panel::Settings);
        editing.window->close();
        QVERIFY(editing.window->isVisible());
        editing.files.discard();
        EVENTUALLY(!editing.window->isVisible());
        EVENTUALLY(QDir(folders::recovery()).isEmpty());
    }

    void aLevelWhoseFileIsDeletedOrDamagedCountsAsUnsaved() {
        EditorWindow editing;
        const QString path = typedFile();
        editing.open(path);
        QFile::remove(path);
        editing.window->close();
        QCOMPARE(editing.files.question(), Question::SaveFirst);
        editing.files.cancel();
        editing.files.save();
        EVENTUALLY(!editing.document.isModified());
        QCOMPARE(textIn(path), kTyped);

        writeFile(path.toStdString(), "format = 'cut");
        EVENTUALLY(editing.document.isModified() &&
                   !QDir(folders::recovery()).entryList({"*.coil"}).isEmpty());
        editing.files.saveAs(m_home->path() + "/./hall.coil");
        EVENTUALLY(editing.files.question() == Question::Overwrite);
        editing.key(Qt::Key_Return);
        EVENTUALLY(!editing.document.isModified());
        QCOMPARE(textIn(path), kTyped);
        QCOMPARE(textIn(path + ".bak"), "format = 'cut");
    }

    void anEditDuringASaveStaysUnsaved() {
        EditorWindow editing;
        const QString path = typedFile();
        editing.open(path);
        editing.files.save();
        editing.document.edit("Paint", [](Level& level) { level.tiles[0] = Tile::Wall; });
        editing.window->close();
        EVENTUALLY(editing.files.question() == Question::SaveFirst);
        QCOMPARE(textIn(path), kTyped);
    }

    void aCampaignGetsTheSameQuestionsAndRecoveryAsALevel() {
        const QString path = m_home->filePath("tour.coilcampaign");
        const std::string typed = "format = 1\nlevels = ['classic'] # mine\n";
        writeFile(path.toStdString(), typed);
        {
            EditorWindow crashing;
            crashing.app.edit(path);
            EVENTUALLY(crashing.editor.campaign()->title() == openLevel("classic").name.c_str());
            crashing.editor.campaign()->add("reactor");
            crashing.window->close();
            QCOMPARE(crashing.editor.campaign()->file()->question(), Question::SaveFirst);
            crashing.key(Qt::Key_Escape);
            QVERIFY(crashing.window->isVisible() && crashing.editor.campaign()->isShown());
            EVENTUALLY(!QDir(folders::recovery()).entryList({"*.coilcampaign"}).isEmpty());
        }
        QVERIFY(Recovery::hasLeftover(folders::recovery()));
        EditorWindow editing;
        DocumentFile& file = *editing.editor.campaign()->file();
        QCOMPARE(file.question(), Question::Recover);
        editing.key(Qt::Key_Return);
        QVERIFY(editing.editor.campaign()->isShown() && editing.editor.campaign()->count() == 2);

        writeFile(path.toStdString(), typed + "# theirs\n");
        const auto readAndAccept = [&editing] {
            QTest::qWait(500); // Any sooner would be a double press.
            editing.key(Qt::Key_Return);
        };
        editing.window->close();
        readAndAccept();
        EVENTUALLY(file.question() == Question::Overwrite);
        readAndAccept();
        EVENTUALLY(!editing.window->isVisible() && QDir(folders::recovery()).isEmpty());
        QCOMPARE(openCampaign(path).steps.at(1).level, "reactor");
        QVERIFY(textIn(path).starts_with("# mine\n# theirs\n"));
    }

    void aFormTakesNothingWhileItsLinesChange() {
        EditorWindow editing;
        FormModel& rules = *editing.editor.rules();
        const int name = lineOf(rules, "Name");
        connect(rules.lines(), &QAbstractItemModel::dataChanged, &rules,
                [&rules, name] { rules.enter(name, "Stale"); });
        rules.enter(name, "Hall");
        QCOMPARE(editing.document.name(), QString("Hall"));
    }

    void aRecoveryFileThatCannotBeReadIsKept() {
        const QString path = folders::recovery() + "/damaged.coil";
        QVERIFY(QDir().mkpath(folders::recovery()));
        writeFile(path.toStdString(), "format =");
        LevelDocument document(blank(4, 4));
        {
            LevelFiles files(document);
            files.recover();
            files.begin(blank(5, 5));
        }
        QVERIFY(QFile::exists(path));
    }

    void workIsRecoveredAfterACrash() {
        const QString path = typedFile();
        {
            EditorWindow crashing;
            crashing.open(path);
            crashing.awaitFrame();
            crashing.click({6, 0});
            EVENTUALLY(!QDir(folders::recovery()).entryList({"*.coil"}).isEmpty());
            QVERIFY(!Recovery::hasLeftover(folders::recovery()));
        }
        QCOMPARE(textIn(path), kTyped);
        EditorWindow editing;
        QCOMPARE(editing.files.question(), Question::Recover);
        editing.key(Qt::Key_Return);
        QVERIFY(editing.document.isModified() && !editing.files.isChangedOnDisk());
        editing.key(Qt::Key_S, Qt::ControlModifier);
        EVENTUALLY(!editing.document.isModified());
        QVERIFY(textIn(path).starts_with("# Mine") && textIn(path).find("......#") != std::string::npos);
        EVENTUALLY(QDir(folders::recovery()).isEmpty());
    }
};

QTEST_MAIN(EditorTest)
#include "editor_test.moc"
