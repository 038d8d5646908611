#include "core/frame/frame.h"
#include "tests/support/scripted_match.h"

#include <QTest>

#include <set>

using namespace coil;
using namespace coil::testing;

namespace {

/// A match and its LED pixels.
class Lit : public ScriptedMatch {
public:
    explicit Lit(const Setup& setup) : ScriptedMatch(setup) { follow(); }

    void advance(Tick ticks) {
        for (; ticks > 0; --ticks) {
            run(1);
            follow();
        }
    }
    Rgb operator[](Cell cell) const { return m_frame.pixels()[cell]; }

    /// The brightness of a cell at each of the coming ticks.
    std::vector<int> watch(Cell cell, Tick ticks) {
        std::vector<int> levels;
        for (; ticks > 0; --ticks, advance(1))
            levels.push_back(brightness(cell));
        return levels;
    }
    int brightness(Cell cell) const { return (*this)[cell].red + (*this)[cell].green + (*this)[cell].blue; }

private:
    void follow() {
        m_indexed.apply(match().changes());
        m_frame.update(m_indexed);
        m_indexed.markDrawn();
    }

    IndexedScene m_indexed;
    Frame m_frame;
};

Setup crawling(const std::vector<std::string>& rows, int seats, int length) {
    return setupOf(drawnLevel(rows, {{"start-length", length}, {"foods", 0}, {"speed", kMilli / 10}}, "cube"),
                   seats);
}

int changesIn(std::vector<int> levels) {
    return static_cast<int>(std::unique(levels.begin(), levels.end()) - levels.begin()) - 1;
}

} // namespace

class SceneTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aTailIsSplitOffAndJoinedAgain() {
        const Surface row = Surface::plane(200, 1);
        std::vector<Change> changes{change::Open{row}, change::Spawn{1, Kind::Body},
                                    change::Spawn{2, Kind::Body}};
        for (Cell cell = 0; cell < 100; ++cell)
            changes.emplace_back(change::Extend{1, {row.placeOf({cell})}});
        IndexedScene scene;
        scene.apply(changes);
        const auto owners = [&scene] {
            std::string ids;
            for (Cell cell = 0; cell < 200; ++cell) {
                scene.forEachMark(cell, [&](IndexedScene::Mark mark) {
                    const Place place = scene.scene()[mark.id].trail.at(mark.serial).place;
                    ids += scene.scene().surface().cellAt(place) == cell ? "012"[mark.id] : '?';
                });
            }
            return ids;
        };

        scene.markDrawn();
        scene.apply(std::vector<Change>{change::Split{1, 2, 70}});
        QCOMPARE(owners(), std::string(70, '2') + std::string(30, '1'));
        QCOMPARE(scene.changedCells().size(), 70U);
        QCOMPARE(scene.scene()[2].place, row.placeOf({69}));

        // The body has grown since, so that its ring must grow to take the piece back.
        changes.clear();
        for (Cell cell = 100; cell < 190; ++cell)
            changes.emplace_back(change::Extend{1, {row.placeOf({cell})}});
        changes.insert(changes.end(), {change::Trim{1, 20}, change::Join{1, 2}});
        scene.apply(changes);
        QCOMPARE(owners(), std::string(170, '1'));
        QCOMPARE(scene.scene()[1].trail.tail().place, row.placeOf({0}));
        QCOMPARE(scene.scene()[1].trail.head().place, row.placeOf({189}));
        QVERIFY(scene.scene()[2].trail.empty());
    }

    void entitiesAreListedByKindAsTheyComeAndGo() {
        IndexedScene scene;
        scene.apply(std::vector<Change>{change::Open{Surface::plane(2, 2)}, change::Spawn{1, Kind::Item},
                                        change::Spawn{2, Kind::Item}, change::Spawn{3, Kind::Item},
                                        change::Remove{1}, change::Spawn{1, Kind::Prop}, change::Remove{3}});
        QVERIFY(std::ranges::equal(scene.all(Kind::Item), std::array{2}));
        QVERIFY(std::ranges::equal(scene.all(Kind::Prop), std::array{1}));
    }

    void anyChangeThatCanBeSeenChangesTheHash() {
        Scene scene;
        std::set<std::string> hashes;
        for (const Change& change : std::vector<Change>{
                 change::Open{Surface::plane(3, 2)}, change::Open{Surface::torus(3, 2)}, change::Clock{1},
                 change::Paint{0, 1, Tile::Wall}, change::Spawn{1, Kind::Body}, change::Move{1, {.x = 1}},
                 change::Set{1, Field::Owner, 1}, change::Extend{1, {}}, change::Extend{1, {}}}) {
            scene.apply(change);
            QVERIFY(hashes.insert(hashOf(scene)).second);
        }
    }

    void snakesDifferInPatternAsWellAsColourAndTheirHeadsAreBrightest() {
        constexpr int kLength = 13;
        const Lit game(
            crawling(std::vector(kMaxSeats, std::string(kLength - 1, '.') + '>'), kMaxSeats, kLength));
        std::set<std::array<int, 3>> colours;
        std::set<std::string> patterns;
        for (Cell tail = 0; tail < kMaxSeats * kLength; tail += kLength) {
            const Cell head = tail + kLength - 1;
            colours.insert({game[head].red, game[head].green, game[head].blue});
            int brightest = 0;
            for (Cell cell = tail; cell < head; ++cell)
                brightest = std::max(brightest, game.brightness(cell));
            QVERIFY(game.brightness(head) > brightest);
            std::string pattern;
            for (Cell cell = tail; cell < head; ++cell)
                pattern += game.brightness(cell) < brightest * 2 / 3 ? '-' : '#';
            // A pattern that is another one shifted along the body does not count as different.
            QVERIFY(!patterns.contains(pattern));
            for (Cell cell = tail; cell < head; ++cell)
                patterns.insert(pattern = pattern.substr(1) + pattern.front());
        }
        QCOMPARE(colours.size(), kMaxSeats);
    }

    void foodIsBlueAndTwinklesAndNoSnakeDoesEither() {
        Lit game(crawling({">.*"}, 1, 1));
        QVERIFY(game[2].blue > 2 * std::max(game[2].red, game[2].green));
        for (const Rgb colour : kBodyColours)
            QVERIFY(colour.blue < 1.25 * std::max(colour.red, colour.green));
        QVERIFY(changesIn(game.watch(2, kTicksPerSecond)) >= 2);
        QCOMPARE(changesIn(game.watch(0, kTicksPerSecond)), 0);
    }

    void aButtonMakesOnesOwnSnakePulse() {
        Lit game(crawling({".>", ".>"}, 2, 2));
        game.match().submit(1, {Input::Action::Pulse});
        QCOMPARE(changesIn(game.watch(0, kBlinkTicks)), 0);
        QVERIFY(changesIn(game.watch(2, kPulseTicks)) >= 3);
        QCOMPARE(changesIn(game.watch(2, kPulseTicks)), 0);
    }

    void aDyingSnakeFlashesWhiteAndDark() {
        Lit game(setupOf(drawnLevel({".>"}, {{"start-length", 2}, {"foods", 0}})));
        while (game.length() > 0)
            game.advance(1);
        const std::vector<int> levels = game.watch(0, kTicksPerSecond);
        QCOMPARE(levels.front(), 3 * 255);
        QVERIFY(std::ranges::min(levels) < 100);
        QCOMPARE(changesIn(levels), 4);
        QCOMPARE(game[0], Rgb{});
    }

    void aRecordBlinksOnEveryFaceInThePlayersColourBehindTheSnakes() {
        constexpr int kSide = 19;
        Level level =
            emptyLevel(Surface::cube(kSide), {{"foods", 0}, {"start-length", 7}, {"speed", 100}}, "cube");
        level.starts = {{8 * kSide, Heading::South}, {9 * kSide + 12, Heading::East}};
        Lit game(setupOf(level, 2));
        const Rgb head = game[level.starts[0].cell];
        game.match().submit(1, {Input::Action::Leave});
        game.advance(1);

        const TextPicture text =
            drawn({"...................", "..#.#.###..##.#.#..", "..#.#..#..#...#.#..", "..###..#..#.#.###..",
                   "..#.#..#..#.#.#.#..", "..#.#.###..##.#.#..", "...................", ".##..##..#..##..###",
                   "#...#...#.#.#.#.#..", ".#..#...#.#.##..##.", "..#.#...#.#.#.#.#..", "##...##..#..#.#.###",
                   "...................", "........###........", "..........#........", ".........#.........",
                   ".........#.........", ".........#.........", "..................."});
        const Cell inked = kSide * kSide + kSide + 2;
        for (int face = 1; face < 6; ++face) {
            TextPicture shown{std::vector<std::string>(kSide)};
            for (Cell cell = 0; cell < kSide * kSide; ++cell)
                shown.rows[cell / kSide] += game[face * kSide * kSide + cell] == game[inked] ? '#' : '.';
            QCOMPARE(shown, text);
        }
        QCOMPARE(game[inked], kBodyColours[1].dimmed(game[inked].red));
        QCOMPARE(game[level.starts[0].cell], head);
        QCOMPARE(changesIn(game.watch(inked, 4 * kTicksPerSecond)), 15);
    }
};

QTEST_APPLESS_MAIN(SceneTest)
#include "scene_test.moc"
