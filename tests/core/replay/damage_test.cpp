#include "core/replay/playback.h"
#include "core/replay/replay.pb.h"
#include "tests/support/recorded.h"
#include "tests/support/refusal_of.h"
#include "tests/support/replay_parts.h"

#include <QFile>
#include <QTest>

#include <sys/resource.h>
#include <unistd.h>

using namespace coil;
using namespace coil::replay;
using namespace coil::testing;

namespace {

constexpr Tick kTicks = 5 * kTicksPerSecond;

// The parts of a replay, by their rank.
constexpr int kTitle = 0;
constexpr int kMap = 1;
constexpr int kSetup = 2;
constexpr int kKeyframe = 3;
constexpr int kFirstTicks = 4;

using Alter = std::function<void(std::vector<ReplayPart>&)>;

template <class Enum>
constexpr std::uint32_t code(Enum value) {
    return static_cast<std::uint32_t>(value);
}

Alter title(const std::function<void(wire::Summary&)>& alter) {
    return [alter](std::vector<ReplayPart>& parts) {
        wire::Summary summary;
        summary.ParseFromString(parts[kTitle].record);
        alter(summary);
        parts[kTitle].record = summary.SerializeAsString();
    };
}

/// One list of events, so many times over, each time about the next ids.
struct Events {
    std::vector<std::uint32_t> events;
    std::vector<std::uint32_t> ids;
    std::vector<std::uint32_t> cells;
    std::vector<std::int64_t> numbers;
    std::vector<std::uint32_t> steps;
    int times = 1;

    /// They take the place of the first second's.
    void operator()(std::vector<ReplayPart>& parts) const {
        Columns columns{
            .moves = {code(Break::Count) + code(Break::Events)}, .cells = cells, .numbers = numbers};
        for (int time = 0; time < times; ++time) {
            columns.events.insert(columns.events.end(), events.begin(), events.end());
            columns.steps.insert(columns.steps.end(), steps.begin(), steps.end());
            for (const std::uint32_t id : ids)
                columns.ids.push_back(id + time);
        }
        columns.events.push_back(code(Event::End));
        parts[kFirstTicks].columns = std::move(columns);
    }
};

constexpr std::uint32_t kListed = code(Who::Listed);
constexpr std::uint32_t kZero = kMostSmall;

/// Bodies of one node each, which is the most memory that few numbers can ask for.
const Events kCrowd{.events = {code(Event::Spawn), kListed, code(Kind::Body), code(Where::Nowhere),
                               code(Event::Start), code(Who::Same), kZero, code(Event::Step)},
                    .ids = {1000},
                    .steps = {0},
                    .times = 100'000};

/// Why a file is refused or ends early, or why it cannot be run again.
QString complaintAbout(const std::string& bytes) {
    return refusalOf([&bytes] {
        Playback playback(Replay(bytes, "absurd"));
        playback.playTo(playback.lastTick());
        if (!playback.damage().empty())
            throw Refusal(playback.damage());
        playback.replay().setup();
    });
}

} // namespace

class DamageTest : public QObject {
    Q_OBJECT

    /// A damaged file must be refused with a cause, or play what the whole one plays up to `least`.
    void expectIntactPart(const std::string& bytes, Tick least) {
        std::optional<Playback> playback;
        const QString refusal = refusalOf([&] { playback.emplace(Replay(bytes, "harmed")); });
        if (least < 0) {
            QVERIFY2(refusal.startsWith("harmed: ") && refusal.size() > 20, qPrintable(refusal));
            return;
        }
        QCOMPARE(refusal, "");
        playback->playTo(kTicks);
        QCOMPARE(playback->tick(), least);
        QVERIFY(playback->scene().scene() == m_scenes[least]);
        QVERIFY(!playback->replay().summary().complete && playback->replay().summary().lastTick == least);
        QVERIFY(playback->damage().starts_with("it plays up to tick " + std::to_string(least) + ' '));
    }

    std::string m_bytes;
    std::vector<Scene> m_scenes;
    std::vector<Tick> m_ticksBefore; ///< By byte, what the blocks before its own hold; -1 before any scene.

private Q_SLOTS:
    void initTestCase() {
        const Setup setup = botSetup("cube", {.surface = Surface::cube(8), .bots = 3});
        m_bytes =
            recordBots(setup, kTicks, 250, [this](const Match& match) { m_scenes.push_back(match.scene()); });
        std::string_view rest = std::string_view(m_bytes).substr(signature().size());
        for (Tick ticks = -1; !rest.empty();) {
            const replay::Block block = takeBlock(rest, m_bytes.size() - rest.size());
            m_ticksBefore.resize(m_bytes.size() - rest.size(), ticks);
            ticks = block.type == BlockType::Keyframe ? std::max(ticks, 0) : ticks + block.ticks;
        }
        QCOMPARE(m_ticksBefore.back(), kTicks);

#ifndef COIL_SANITIZED // Sanitizers need the address space for themselves.
        constexpr rlim_t kSpareMemory = 300 << 20;
        QFile sizes("/proc/self/statm");
        QVERIFY(sizes.open(QIODevice::ReadOnly));
        const rlim_t cap = sizes.readAll().split(' ').first().toULongLong() * getpagesize() + kSpareMemory;
        const rlimit limit{cap, cap};
        QCOMPARE(setrlimit(RLIMIT_AS, &limit), 0);
#endif
    }

    void aFileCutAtAnyBytePlaysItsIntactPartAndSaysSo() {
        for (std::size_t size = 0; size < m_bytes.size() && !QTest::currentTestFailed(); ++size)
            expectIntactPart(m_bytes.substr(0, size), m_ticksBefore[size]);
    }

    void aFileWithAnyByteFlippedPlaysItsIntactPartAndSaysSo() {
        for (std::size_t index = 0; index < m_bytes.size() && !QTest::currentTestFailed(); ++index) {
            for (const int bits : {0xFF, 1 << index % 8}) {
                std::string bytes = m_bytes;
                bytes[index] = static_cast<char>(bytes[index] ^ bits);
                expectIntactPart(bytes, m_ticksBefore[index]);
            }
        }
    }

    void otherFilesAreNamedForWhatTheyAre() {
        QCOMPARE(complaintAbout(fileOf(partsOf(m_bytes))), "");
        QCOMPARE(complaintAbout(""), "absurd: the file is empty");
        QCOMPARE(complaintAbout("format = 1\n"), "absurd: this is not a Coil replay");
        VERIFY_CONTAINS(complaintAbout("COILPLAY\x07..."),
                        "is in format 7, and this version of Coil reads format 1");
        VERIFY_CONTAINS(complaintAbout(m_bytes + m_bytes), "something follows the end");
    }

    void absurdContentsUnderValidChecksumsAreRefused_data() {
        QTest::addColumn<Alter>("alter");
        QTest::addColumn<QString>("cause");
        const auto add = [](const char* name, const Alter& alter, const char* cause) {
            QTest::newRow(name) << alter << cause;
        };
        const auto bomb = [](int part) {
            return [part](std::vector<ReplayPart>& parts) { parts[part].record.assign(20 << 20, '\0'); };
        };
        add("huge surface", title([](auto& summary) { summary.set_face_width(INT32_MAX); }),
            "a side is 2147483647");
        add("huge cube",
            title([](auto& summary) { summary.set_face_width(1000), summary.set_face_height(1000); }), "256");
        add("late start", title([](auto& summary) { summary.set_first_tick(INT32_MAX); }),
            "the first tick is");
        add("many seats", title([](auto& summary) {
                while (summary.players_size() < 9)
                    summary.add_players();
            }),
            "too many seats");
        add("map bomb", bomb(kMap), "unpacks to more than it may");
        add("setup bomb", bomb(kSetup), "unpacks to more than it may");
        add(
            "keyframe bomb", [](auto& parts) { parts[kKeyframe].columns.moves.resize(kMostNumbers + 1); },
            "unpacks to more than it may");
        add("unknown tile", [](auto& parts) { parts[kMap].record[5] = 99; }, "a tile that this version");
        add("long block", [](auto& parts) { parts[kFirstTicks].ticks = 255; }, "ticks in a block is 255");
        add("no keyframe", [](auto& parts) { parts.erase(parts.begin() + kKeyframe); }, "out of order");
        add("huge id", Events{{code(Event::Spawn), kListed, code(Kind::Item), 0}, {2'000'000'000}},
            "id is 2000000000");
        add("unused id", Events{{code(Event::Remove), kListed}, {5000}}, "does not exist");
        add("no stage", Events{{code(Event::Remove), kListed}, {kStage}}, "the stage is removed");
        add("far cell",
            Events{{code(Event::Spawn), kListed, code(Kind::Item), code(Where::Centre)}, {99}, {384}},
            "a cell is 384");
        add("far place",
            Events{
                {code(Event::Spawn), kListed, code(Kind::Item), code(Where::Free)}, {99}, {}, {6, 0, 0, 0}},
            "off the surface");
        add("long run", Events{{code(Event::Paint), kZero, kLarge, 1}, {}, {}, {INT32_MAX}},
            "off the surface");
        add("long fire", Events{{code(Event::Scorch), kZero - 1, kZero + 2, kZero + 1}}, "off the surface");
        add("long trim", Events{{code(Event::Trim), code(Who::Mover), kLarge}, {}, {}, {INT32_MAX}},
            "no body");
        add("ninth seat", Events{{code(Event::Set), kListed, code(Field::Owner), kLarge}, {kStage}, {}, {9}},
            "value is 9");
        add("new event", Events{{code(Event::Count)}}, "this version of Coil does not know");
        add("endless changes",
            Events{.events = {code(Event::Start), code(Who::Mover), kZero}, .times = 2'200'000},
            "too much happens");
        add("crowd", kCrowd, "too much happens");
    }
    void absurdContentsUnderValidChecksumsAreRefused() {
        QFETCH(Alter, alter);
        QFETCH(QString, cause);
        std::vector<ReplayPart> parts = partsOf(m_bytes);
        alter(parts);
        VERIFY_CONTAINS(complaintAbout(fileOf(parts)), cause);
    }
};

QTEST_APPLESS_MAIN(DamageTest)
#include "damage_test.moc"
