// Every figure and tile must look like no other, in the bytes that reach dim LEDs.

#include "core/frame/frame.h"
#include "core/look/tiles.h"
#include "hardware/output/encoder.h"
#include "hardware/rig/presets.h"

#include <QTest>

#include <cmath>

using namespace coil;
using namespace coil::led;

namespace {

/// Of 255, as the eye sees it, in some colour at some moment.
constexpr double kLeastDifference = 24;
constexpr Tick kWatchedTicks = ticksIn(4800);

struct Specimen {
    QString name;
    std::vector<Change> changes;
    std::vector<double> sight; ///< Each colour of its LED, moment after moment.
};

Kind kindOf(Figure figure) {
    using enum Figure;
    const auto isAmong = [figure](std::initializer_list<Figure> figures) {
        return std::ranges::count(figures, figure) > 0;
    };
    if (isAmong({Apple, Orb, PowerUp, Berry, Fruit, Star, Key, Vertebra, GoldenApple, ShieldPower, GhostPower,
                 MagnetPower, SlowPower, CutPower}) ||
        (figure >= FastSelf && figure <= Wipe))
        return Kind::Item;
    if (isAmong({Ghost, Runner, Glower, Hound}))
        return Kind::Monster;
    return isAmong({Villager, Ice, Witch, FormingIce, Marble}) ? Kind::Actor : Kind::Prop;
}

/// Left out are what has a seat's colour, buildings, which have shapes, and further forms of one thing.
std::vector<Specimen> specimensAt(const Surface& surface, Cell cell) {
    using enum Figure;
    std::vector<Specimen> specimens;
    const Place place = surface.placeOf({cell});
    for (const FigureLook& look : kFigureLooks) {
        if (std::holds_alternative<std::monostate>(look.colour) || !look.takesCell ||
            std::ranges::count(std::array{WarpEntry, WarpExit, ZoneCorner}, look.figure) > 0)
            continue;
        specimens.push_back({QString::fromUtf8(look.name),
                             {change::Spawn{kStage + 1, kindOf(look.figure), place},
                              change::Set{kStage + 1, Field::Figure, static_cast<int>(look.figure)}}});
        if (kindOf(look.figure) == Kind::Monster)
            specimens.back().changes.emplace_back(change::Extend{kStage + 1, {place}, 0});
    }
    for (int index = 0; index < static_cast<int>(Tile::Count); ++index) {
        const auto tile = static_cast<Tile>(index);
        if (tile <= Tile::Desk ||
            (lookOf(tile).colour != Rgb{} && (!isOneWay(tile) || tile == Tile::OneWayEast)))
            specimens.push_back({QString("tile %1").arg(index), {change::Paint{cell, 1, tile}}});
    }
    return specimens;
}

} // namespace

class LedLooksTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyFigureAndTileCanBeToldApart_data() {
        QTest::addColumn<double>("gamma");
        QTest::addColumn<int>("faintest");
        QTest::newRow("wled-cube-16") << 2.2 << 2;
        QTest::newRow("cube-64") << 1.0 << 8;
    }
    void everyFigureAndTileCanBeToldApart() {
        QFETCH(double, gamma);
        QFETCH(int, faintest);
        const Rig& rig = presetNamed(QTest::currentDataTag()).rig;
        Encoder encoder(rig, std::array{Traits{.gamma = gamma}},
                        std::array{ReceiverFacts{.faintestByte = faintest}});
        std::vector<Rgb> white(rig.surface().cellCount());
        white[0] = {255, 255, 255};
        encoder.encode(white);
        const int fullSteps = encoder.payload(0).bytes[0] / faintest;

        std::vector<Specimen> specimens = specimensAt(rig.surface(), 0);
        for (Specimen& specimen : specimens) {
            IndexedScene scene;
            scene.apply(std::array<Change, 1>{change::Open{rig.surface()}});
            scene.apply(specimen.changes);
            Frame frame;
            for (Tick tick = 0; tick < kWatchedTicks; tick += ticksIn(100)) {
                scene.apply(std::array<Change, 1>{change::Clock{tick}});
                frame.update(scene);
                scene.markDrawn();
                encoder.encode(frame.pixels().first(1));
                for (const int byte : encoder.payload(0).bytes.first(kBytesPerLed)) {
                    const int steps = byte / faintest; // The receiver keeps no more.
                    specimen.sight.push_back(255 * std::pow(1.0 * steps / fullSteps, 1 / gamma));
                }
            }
        }
        QStringList alike;
        for (const Specimen& one : specimens)
            for (const Specimen* other = specimens.data(); other != &one; ++other)
                if (std::ranges::equal(one.sight, other->sight,
                                       [](double a, double b) { return std::abs(a - b) < kLeastDifference; }))
                    alike << one.name + " and " + other->name;
        QVERIFY2(alike.empty(), qPrintable(alike.join(", ")));
    }
};

QTEST_GUILESS_MAIN(LedLooksTest)
#include "led_looks_test.moc"
