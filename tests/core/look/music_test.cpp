#include "core/look/music.h"
#include "core/match/match.h"
#include "tests/support/drawn.h"

#include <QTest>

using namespace coil;

namespace {

QList<int> keysOf(const MusicPiece& piece, int bar, int intensity = 0) {
    QList<int> keys;
    for (const MusicStep& step : stepsOf(piece, bar, intensity))
        std::ranges::copy(step.keys, std::back_inserter(keys));
    return keys;
}

int intensityAtLength(int length) {
    const Level level = testing::emptyLevel(Surface::plane(100, 9), {{"start-length", length}});
    IndexedScene scene;
    scene.jumpTo(startMatch(testing::setupOf(level)).scene());
    return intensityOf(scene);
}

} // namespace

class MusicTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aLineFollowsTheChordsAndATuneTheForm() {
        const MusicPiece piece{100, "Aa", {{"ca", "e-.C b"}}, {{0, 60, 64, 0, ""}, {0, 48, 64, 1, "1580 *"}}};
        QCOMPARE(keysOf(piece, 0), QList<int>({64, 72}));
        QCOMPARE(keysOf(piece, 1, 1), QList<int>({71, 45, 48, 52}));
        QCOMPARE(keysOf(piece, 2, 1), QList<int>({48, 55, 60, 64}));
        QCOMPARE(keysOf(piece, 4), keysOf(piece, 0));
        QCOMPARE(stepsOf(piece, 0, 0).back().time, 0.75);
    }

    void everyPieceIsLongConsonantAndGainsLayers() {
        for (int theme = 0; theme < static_cast<int>(Theme::Count); ++theme) {
            const MusicPiece& piece = musicOf(static_cast<Theme>(theme));
            QVERIFY(barsOf(piece) * 4 * 60 / piece.beatsPerMinute >= 120);
            QVERIFY(piece.parts.size() <= 16); // MIDI's channels
            for (int intensity = 0; intensity < kTopIntensity; ++intensity)
                QVERIFY(keysOf(piece, 0, intensity).size() < keysOf(piece, 0, intensity + 1).size());

            for (const MusicSection& section : piece.sections) {
                const QByteArrayList bars = QByteArrayView(section.tune).toByteArray().split(' ');
                QCOMPARE(section.chords.size(), piece.sections.front().chords.size());
                QCOMPARE(bars.size(), std::ssize(section.chords));
                for (int bar = 0; bar < bars.size(); ++bar) {
                    QCOMPARE(bars[bar].size(), 8);
                    const char first = bars[bar].toLower()[0];
                    const int aboveRoot = (first - section.chords[bar] + 7) % 7;
                    QVERIFY2(first == '-' || aboveRoot == 0 || aboveRoot == 2 || aboveRoot == 4, bars[bar]);
                }
            }
        }
    }

    void theMusicGrowsWithTheSnake() {
        QCOMPARE(intensityAtLength(3), 0);
        QCOMPARE(intensityAtLength(8), 1);
        QCOMPARE(intensityAtLength(20), 2);
        QCOMPARE(intensityAtLength(40), kTopIntensity);
    }
};

QTEST_APPLESS_MAIN(MusicTest)
#include "music_test.moc"
