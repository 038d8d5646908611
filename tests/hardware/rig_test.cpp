#include "hardware/calibration/patterns.h"
#include "hardware/calibration/wizard.h"
#include "hardware/output/encoder.h"
#include "hardware/rig/power.h"
#include "hardware/rig/rig_file.h"
#include "tests/hardware/pictures.h"

#include <QTest>

#include <numeric>
#include <random>

using namespace coil;
using namespace coil::led;

namespace {

using Wire = std::vector<std::uint8_t>;
using Grid = std::vector<std::vector<Rgb>>;

Wire encoded(const Rig& rig, std::span<const Rgb> picture, const Traits& traits = {}) {
    Encoder encoder(rig, {&traits, 1});
    encoder.encode(picture);
    return {encoder.payload(0).bytes.begin(), encoder.payload(0).bytes.end()};
}

Grid turnedLeft(const Grid& grid) {
    Grid turned(grid.front().size());
    for (const std::vector<Rgb>& row : grid)
        for (std::size_t x = 0; x < row.size(); ++x)
            turned[row.size() - 1 - x].push_back(row[x]);
    return turned;
}

/// What someone sees on a panel that is really built like this, when it gets these bytes.
Grid sightOf(const Panel& panel, const std::uint8_t* bytes) {
    const std::string_view order = kColourOrderNames[static_cast<int>(panel.colourOrder)];
    Grid grid(panel.height);
    for (int y = 0; y < panel.height; ++y) {
        for (int x = 0; x < panel.width; ++x, bytes += 3)
            grid[y].push_back({bytes[order.find('r')], bytes[order.find('g')], bytes[order.find('b')]});
        if (panel.serpentine && y % 2 == 1)
            std::ranges::reverse(grid[y]);
    }
    for (int turn = 0; turn < panel.quarterTurns; ++turn)
        grid = turnedLeft(grid);
    for (std::vector<Rgb>& row : grid)
        if (panel.mirrored)
            std::ranges::reverse(row);
    return grid;
}

bool isLit(Rgb pixel) {
    return pixel != Rgb{};
}

QString describeLine(const Grid& sight) {
    const bool isTop = isLit(sight.front().front()) || isLit(sight.front().back());
    const std::vector<Rgb>& row = isTop ? sight.front() : sight.back();
    const bool isLeft = isLit(row.front());
    const bool isLevel = std::ranges::count_if(row, isLit) > 1;
    return QString("%1 %2, running %3")
        .arg(isTop ? "Top" : "Bottom", isLeft ? "left" : "right",
             isLevel ? (isLeft ? "right" : "left") : (isTop ? "down" : "up"));
}

QString describeWiring(const Grid& sight, bool isFromTop) {
    const Grid rows = isFromTop ? sight : turnedLeft(turnedLeft(turnedLeft(sight)));
    QStringList names;
    for (const std::vector<Rgb>& row : rows) {
        const Rgb pixel = *std::ranges::find_if(row, isLit);
        names << (pixel.red > 0 ? "red" : pixel.green > 0 ? "green" : "blue");
    }
    names.removeDuplicates();
    return (isLit(rows[0][0]) == isLit(rows[1][0]) ? "Solid: " : "Two combs: ") + names.join(", ");
}

/// A red line from a corner, each LED of which has a green one beside it.
QString describeTwoLines(const Grid& sight) {
    const int height = static_cast<int>(sight.size());
    const int width = static_cast<int>(sight.front().size());
    const auto isGreen = [&](int x, int y) {
        return x >= 0 && y >= 0 && x < width && y < height && sight[y][x].green > 0;
    };
    Grid reds = sight;
    bool isPair =
        std::ranges::any_of(std::array{sight[0][0], sight[0].back(), sight.back()[0], sight.back().back()},
                            [](Rgb corner) { return corner.red > 0; });
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            reds[y][x] = {sight[y][x].red, 0, 0};
            isPair &= !isLit(reds[y][x]) || isGreen(x - 1, y) || isGreen(x + 1, y) || isGreen(x, y - 1) ||
                      isGreen(x, y + 1);
        }
    }
    return isPair ? describeLine(reds) : "It shows something else";
}

/// Answers by looking at the real panels, and by reading the choices. -1 if none is true.
int truthfulAnswer(const Wizard& wizard, const Rig& real) {
    const Wire bytes = encoded(wizard.probingRig(), wizard.picture());
    const Panel* lit = nullptr;
    Grid sight;
    for (const std::uint8_t* next = bytes.data(); const Panel& panel : real.panels) {
        const std::span own(next, 3 * panel.width * panel.height);
        next += own.size();
        if (panel.face != kNoFace && std::ranges::max(own) > 0)
            sight = sightOf(*(lit = &panel), own.data());
    }
    const Wizard::Question& question = wizard.question();
    const auto isTrue = [&](const Wizard::Choice& choice) {
        if (!lit)
            return choice.label == "Nothing lights up";
        switch (question.topic) {
        case Wizard::Topic::Place:
            return choice.panel.face == lit->face && choice.panel.x == lit->x && choice.panel.y == lit->y;
        case Wizard::Topic::Orientation: return choice.label == describeLine(sight);
        case Wizard::Topic::Wiring:
            return choice.label == describeWiring(sight, question.text.contains("from top"));
        case Wizard::Topic::Likeness: return choice.label == describeTwoLines(sight);
        }
        return false;
    };
    const auto found = std::ranges::find_if(question.choices, isTrue);
    return found == question.choices.end() ? -1 : static_cast<int>(found - question.choices.begin());
}

Rig scrambled(Rig rig, std::mt19937& random) {
    std::ranges::shuffle(rig.panels, random);
    for (Panel& panel : rig.panels) {
        const int turns = static_cast<int>(random() % 4);
        if ((panel.quarterTurns + turns) % 2 == 1)
            std::swap(panel.width, panel.height);
        panel.quarterTurns = turns;
        panel.mirrored = random() % 2;
        panel.serpentine = random() % 2;
        panel.colourOrder = static_cast<ColourOrder>(random() % 6);
    }
    return rig;
}

std::vector<Rig> rigsToScramble() {
    return {{.panels = tiledPanels({.width = 8, .height = 8}, 6)},
            {.panels = tiledPanels({.width = 10, .height = 5}, 6, 1, 2)},
            {.isCube = false, .panels = tiledPanels({.width = 7, .height = 3}, 1, 2, 2)}};
}

std::string refusalOf(const std::string& text) {
    try {
        readRig(text, "my.toml");
    } catch (const Refusal& refusal) {
        return refusal.what();
    }
    return {};
}

} // namespace

class RigTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anyWiringShowsThePictureUpright() {
        std::mt19937 random(1);
        for (int round = 0; round < 60; ++round) {
            Rig rig = scrambled(rigsToScramble()[round % 3], random);
            rig.brightness = 100;
            rig.gamma = 1;
            const std::vector<Rgb> picture = distinctPixels(rig.surface());
            const Wire bytes = encoded(rig, picture);
            for (const std::uint8_t* next = bytes.data(); const Panel& panel : rig.panels) {
                const Grid sight = sightOf(panel, next);
                next += 3 * panel.width * panel.height;
                forEachCell(rig.surface(), panel,
                            [&](Cell cell, MapPoint at) { QCOMPARE(sight[at.y][at.x], picture[cell]); });
            }
        }
    }

    void truthfulAnswersFindAnyScramble() {
        for (unsigned seed = 0; seed < 300; ++seed) {
            std::mt19937 random(seed);
            const Rig plain = rigsToScramble()[seed % 3];
            const Rig real = scrambled(plain, random);
            Wizard wizard(seed % 2 == 0 ? plain : scrambled(plain, random));
            while (!wizard.isDone()) {
                if (random() % 8 == 0) { // a slip, which is taken back
                    wizard.answer(0);
                    wizard.goBack();
                }
                const int answer = truthfulAnswer(wizard, real);
                QVERIFY2(answer >= 0, qPrintable(QString::number(seed)));
                wizard.answer(answer);
            }
            QCOMPARE(writeRig(wizard.result()), writeRig(real));
        }
    }

    void sixLikePanelsTakeTwelveAnswers() {
        for (unsigned seed = 0; seed < 50; ++seed) {
            std::mt19937 random(seed);
            Rig real = scrambled(rigsToScramble().front(), random);
            for (Panel& panel : real.panels) {
                panel.serpentine = real.panels[0].serpentine;
                panel.colourOrder = real.panels[0].colourOrder;
            }
            Wizard wizard(rigsToScramble().front());
            for (int count = 0; count < 12; ++count)
                wizard.answer(truthfulAnswer(wizard, real));
            QVERIFY(wizard.isDone());
            QCOMPARE(wizard.result(), real);
        }
    }

    void aPanelThatNeverLightsIsLeftOut() {
        Rig real = rigsToScramble().front();
        real.panels[2].face = kNoFace;
        Wizard wizard(rigsToScramble().front());
        for (int count = 0; count < 12; ++count)
            wizard.answer(truthfulAnswer(wizard, real));
        QVERIFY(wizard.isDone());
        QCOMPARE(wizard.result(), real);
    }

    void aQuarterTurnIsClockwise() {
        const Panel top = presetNamed("cube-64-bjoernh").rig.panels[4];
        QCOMPARE(top.ledAt({2, 6}), (MapPoint{63 - 6, 2}));
    }

    void brightnessAndGammaSuitTheReceiver() {
        const Rig rig{.isCube = false, .panels = {{.width = 1, .height = 1}}};
        const std::array picture{Rgb{255, 128, 0}};
        QCOMPARE(encoded(rig, picture), (Wire{128, 28, 0}));
        // Behind the curve of CIE 1931, 194 gives half the light.
        QCOMPARE(encoded(rig, picture, {.gamma = 1}), (Wire{194, 97, 0}));
        QCOMPARE(encoded(rig, picture, {.dimsItself = true}), (Wire{255, 56, 0}));
    }

    void aBudgetHoldsOnTheLedsThatEachDestinationUsuallyMeans_data() {
        QTest::addColumn<double>("milliamps");
        for (const char* scheme : {"ddp", "sacn", "artnet", "somebodys-plugin"})
            QTest::newRow(scheme) << 55.0;
        for (const char* scheme : {"matrixserver", "ft", "HUB75"})
            QTest::newRow(scheme) << 3.3;
    }
    void aBudgetHoldsOnTheLedsThatEachDestinationUsuallyMeans() {
        QFETCH(double, milliamps);
        for (const int side : {16, 64}) { // The larger cannot light every WS2812 even faintly.
            Rig rig = plainCube(QTest::currentDataTag() + std::string("://127.0.0.1"), side);
            rig.budgetAmps = 2;
            Encoder encoder(rig, std::array{Traits{}});
            encoder.encode(std::vector<Rgb>(rig.surface().cellCount(), {255, 255, 255}));
            const Bytes bytes = encoder.payload(0).bytes;
            const double amps = std::accumulate(bytes.begin(), bytes.end(), 0) / 765.0 * milliamps / 1000;
            QVERIFY2(amps <= 2 && amps > 1.6, qPrintable(QString::number(amps)));
        }
    }

    void whatIsDimStaysLitUnderABudgetThatStillHolds() {
        for (const int faintest : {1, 2, 8}) {
            for (const double budget : {0.02, 1.0, 3.0}) { // The first cannot light every wall.
                Rig rig = plainCube("", 8);
                rig.gamma = 2.2;
                rig.budgetAmps = budget;
                Encoder encoder(rig, std::array{Traits{}},
                                std::array{ReceiverFacts{.faintestByte = faintest}});
                std::vector picture(384, kWallLed);
                std::fill_n(picture.begin(), 200, Rgb{255, 255, 255});
                encoder.encode(picture);
                const Bytes bytes = encoder.payload(0).bytes;
                QVERIFY(std::accumulate(bytes.begin(), bytes.end(), 0) / 765.0 * 0.055 <= budget);
                QVERIFY(std::ranges::max(bytes) >= faintest);
                QCOMPARE(std::ranges::min(bytes) >= faintest, budget >= 1);
            }
        }
    }

    void anotherRigsCurrentIsTakenOnlyWhereItIsSafer() {
        const auto currentOf = [](const std::string& destination, double others) {
            return withLimitsOf(plainCube(destination, 8), {.ledMilliamps = others}).ledMilliamps;
        };
        QCOMPARE(currentOf("ddp://127.0.0.1", 3.3), std::nullopt);
        QCOMPARE(currentOf("", 3.3), std::nullopt);
        QCOMPARE(currentOf("ddp://127.0.0.1", 60), 60);
        QCOMPARE(currentOf("ft://127.0.0.1", 20), 20);
    }

    void theCurrentThatFormat1AlwaysSavedCountsAsNone() {
        const auto textWith = [](const std::string& format, const std::string& milliamps) {
            return "format = " + format + "\nshape = 'flat'\nled-milliamps = " + milliamps +
                   "\n[[panel]]\nsize = [8, 8]";
        };
        QCOMPARE(readRig(textWith("1", "3.3"), "rig").ledMilliamps, std::nullopt);
        QCOMPARE(readRig(textWith("1", "12"), "rig").ledMilliamps, 12);
        const Rig chosen = readRig(textWith("2", "3.3"), "rig");
        QCOMPARE(chosen.ledMilliamps, 3.3);
        QVERIFY(readRig(amendRigText(textWith("1", "3.3"), chosen), "rig") == chosen);
    }

    void onlyFramesBeyondThePowerBudgetAreDimmed() {
        Rig rig = plainCube("", 8);
        rig.ledMilliamps = 60;
        rig.budgetAmps = 3;
        const Traits traits;
        Encoder encoder(rig, {&traits, 1});
        for (const int whites : {384, 49, 51, 0}) {
            std::vector<Rgb> picture(384);
            std::fill_n(picture.begin(), whites, Rgb{255, 255, 255});
            encoder.encode(picture);
            const Bytes bytes = encoder.payload(0).bytes;
            const double amps = std::accumulate(bytes.begin(), bytes.end(), 0) / 255.0 * 0.02;
            QVERIFY(amps <= 3 && amps >= 0.96 * std::min(0.06 * whites, 3.0));
            QVERIFY(std::abs(encoder.amps() - amps) < 0.1);
            QCOMPARE(encoder.dimming() < 1, whites > 50);
        }
    }

    void presetsAreSafeAndShowEveryPattern() {
        for (const Preset& preset : presets()) {
            QCOMPARE(readRig(writeRig(preset.rig), "preset"), preset.rig);
            QVERIFY(preset.rig.brightness <= 50 && panelGroupsOf(preset.rig).front().destination.empty());
            QCOMPARE(std::ranges::count(preset.rig.litCells(), false), 0);
            std::vector<Rgb> pixels;
            for (const PatternGuide& guide : kPatterns) {
                drawPattern(guide.pattern, preset.rig.surface(), 1000, pixels);
                QVERIFY(std::ranges::any_of(pixels, isLit));
            }
        }
    }

    void aRigSurvivesItsFile() {
        std::mt19937 random(2);
        Rig rig = scrambled(rigsToScramble()[1], random);
        rig.panels[1].destination = "sacn://left.local?universe=3";
        rig.panels[2].chain = 2;
        rig.panels[3].face = kNoFace;
        rig.inputs = {"buttons://?left=19"};
        rig.gamma = 2.35;
        rig.budgetAmps = 4.5;
        QCOMPARE(readRig(writeRig(rig), "rig"), rig);
        const QString loose = "\uFEFF" + QString::fromStdString(writeRig(rig))
                                             .replace("\n", "  \r\n\r\n")
                                             .replace("colour-order", "Colour_Order")
                                             .replace("front", "Front");
        QCOMPARE(readRig(loose.toStdString(), "rig"), rig);
    }

    void savingKeepsComments() {
        const std::string text = "# My cube\nformat = 1\nshape = 'cube'\nbrightness = 20 # at night\n\n"
                                 "# by the door\n[[panel]]\nface = 'top'\nsize = [8, 8]\n";
        Rig rig = readRig(text, "rig");
        QCOMPARE(amendRigText(text, rig), text);
        rig.brightness = 35;
        rig.panels[0].mirrored = true;
        rig.panels.push_back({8, 8});
        const QString saved = QString::fromStdString(amendRigText(text, rig));
        QCOMPARE(readRig(saved.toStdString(), "rig"), rig);
        QVERIFY(saved.startsWith("# My cube\n") && saved.contains("brightness = 35 # at night") &&
                saved.contains("# by the door\n[[panel]]"));
    }

    void mistakesInARigAreNamed() {
        const std::string head = "format = 1\nshape = 'cube'\n";
        const std::string panel = "[[panel]]\nsize = [8, 8]\nface = 'top'\n";
        const std::map<std::string, std::string> cases{
            {"format = 3", "my.toml:1: this version of Coil reads rigs of formats 1 to 2"},
            {head + "brightness = 101\n" + panel, "my.toml:3: brightness must be from 0 to 100"},
            {head + "gamma = nan\n" + panel, "my.toml:3: gamma must be from"},
            {head + "destination = 'wled'\n" + panel, "my.toml:3: a destination is PROTOCOL://HOST"},
            {head + panel + "rotation = 45", "my.toml:6: \"rotation\" must be 0, 90, 180 or 270"},
            {head + panel + "miror = true", "did you mean \"mirror\""},
            {head + panel + "at = [2147483647, 0]", "the x of panel 1 must be from 0 to 248"},
            {head + panel + panel, "my.toml:6: panel 2 overlaps panel 1"},
            {head + panel + "budget-amps = 2", "my.toml:6: move \"budget-amps\" above [[panel]]"},
            {head + "gamma = 2,2\n" + panel, "write a decimal with a point"},
            {head + "destination = ddp://wled\n" + panel, "straight quotes, as in \"ddp://wled\""},
            {head + "panel = [{size = [8, 8], face = top}]", "straight quotes, as in \"top\""},
            {head + "panel = []", "no panel is on any face"}};
        for (const auto& [text, message] : cases)
            QVERIFY2(refusalOf(text).find(message) != std::string::npos, refusalOf(text).c_str());
    }
};

QTEST_GUILESS_MAIN(RigTest)
#include "rig_test.moc"
