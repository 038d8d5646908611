#include "core/frame/frame.h"
#include "tests/support/colour_vision.h"
#include "tests/support/scene_builder.h"

#include <QTest>

using namespace coil;
using namespace coil::testing;

namespace {

double closestPairOf(std::span<const Rgb> colours) {
    double closest = INFINITY;
    for (std::size_t one = 0; one < colours.size(); ++one)
        for (const Rgb other : colours.first(one))
            closest = std::min(closest, leastDistance(colours[one], other));
    return closest;
}

} // namespace

class PaletteTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void cleanup() { setVisualAids({}); }

    void theMeasuresGiveTheirKnownValues() {
        QVERIFY(std::abs(leastDistance({}, kUntinted) - 100) < 0.1);
        QVERIFY(std::abs(contrastRatio({}, kUntinted) - 21) < 0.01);
        QVERIFY(std::abs(oklabOf({255, 0, 0}, kVisions[0])[0] - 62.8) < 0.1);
    }

    void theStandardPaletteHasPairsThatTheColourBlindConfuse() {
        QVERIFY(closestPairOf(std::span(kStandardPalette.bodies).first(kMaxSeats)) < 5);
        QVERIFY(closestPairOf(kStandardPalette.locks) < 5);
    }

    void everyPairOfTheColourBlindPaletteStaysApartForEveryVision() {
        QVERIFY(closestPairOf(kColourBlindPalette.bodies) >= 11);
        QVERIFY(closestPairOf(kColourBlindPalette.tints) >= 11);
        QVERIFY(closestPairOf(kColourBlindPalette.locks) >= 13);
        QVERIFY(closestPairOf(kColourBlindPalette.warps) >= 13);
    }

    void aFrameAtRestFollowsThePalette() {
        SceneBuilder built(Surface::plane(4, 4));
        built.spawn(Kind::Item, Figure::Key, built.at(1, 1), {{Field::Lock, 3}});
        Frame frame;
        const auto key = [&] {
            frame.update(built.scene);
            built.scene.markDrawn();
            return frame.pixels()[built.surface().cellAt(built.at(1, 1))];
        };
        QVERIFY(key() == kStandardPalette.locks[3]);
        setVisualAids({.isColourBlind = true});
        QVERIFY(key() == kColourBlindPalette.locks[3]);
    }
};

QTEST_APPLESS_MAIN(PaletteTest)
#include "palette_test.moc"
