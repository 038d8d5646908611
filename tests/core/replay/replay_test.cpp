#include "app/storage/read_file.h"
#include "core/frame/frame.h"
#include "core/level/surface_text.h"
#include "core/replay/analysis/timeline.h"
#include "core/replay/clip.h"
#include "core/replay/playback.h"
#include "core/scene/hash.h"
#include "tests/support/recorded.h"
#include "tests/support/refusal_of.h"

#include <QScopeGuard>
#include <QTest>

#include <map>
#include <random>

using namespace coil;
using namespace coil::testing;

namespace {

constexpr Tick kTicks = 40 * kTicksPerSecond;
constexpr Tick kChapter = 499;

/// Recordings that must play for ever. Add to them, and never make one anew.
const std::map<std::string, std::string> kKeptHashes{
    {"classic", "34602a6d0af9d0cb"}, {"rivals", "f09d3c0e8986c684"}, {"glide", "78278d0ef2ea5257"},
    {"cube", "73c0b7a27517e3ce"},    {"haunt", "eadf79b25a9eb0ff"},  {"blaze", "5d9e1fdd15907a00"},
    {"trails", "c6f7b9c2808b8c02"},
};

Replay keptReplay(const std::string& mode) {
    return {readFile(QString::fromStdString(KEPT_REPLAYS "/" + mode + ".coilreplay"), mode, 1), mode};
}

std::string lastHashOf(const Replay& replay) {
    Playback playback(replay);
    playback.playTo(playback.lastTick());
    return playback.damage() + hashOf(playback.scene().scene());
}

/// Stands for a later version of the game, until the guard goes.
auto alterMode(const std::string& name, const std::function<void(Mode&)>& alter) {
    Mode& mode = const_cast<Mode&>(*findMode(name));
    auto guard = qScopeGuard([&mode, original = mode] { mode = original; });
    alter(mode);
    return guard;
}

/// Gives every setting a default at one end of its range.
void changeDefaults(Mode& mode) {
    for (const RuleSpec* rule : mode.rules)
        for (const Setting* setting : rule->settings)
            mode.defaults[std::string(setting->name)] =
                valueOf(*setting, mode.defaults) == setting->min ? setting->max : setting->min;
}

/// Mashes every key.
class Masher : public Pilot {
public:
    Input steer(const World& /*world*/, const Snake& /*snake*/) override {
        if (m_dice() % 6 == 0)
            m_held = {static_cast<Input::Action>(m_dice() % 4), static_cast<Angle>(m_dice())};
        return {m_held.action, m_held.angle,
                static_cast<std::uint8_t>(m_dice() % 50 == 0 ? m_dice() % 4 : 0)};
    }
    bool thinksInCells() const override { return false; }

    void meddle(Match& match) {
        constexpr std::array kActions{Input::Action::Pulse, Input::Action::Join, Input::Action::Leave,
                                      Input::Action::HandOver, Input::Action::TakeBack};
        match.setPilot(0, this);
        if (m_dice() % 150 == 0)
            match.submit(m_dice() % 4, {kActions[m_dice() % kActions.size()]});
    }

private:
    std::minstd_rand m_dice;
    Input m_held;
};

} // namespace

class ReplayTest : public QObject {
    Q_OBJECT

    static void addModes() {
        QTest::addColumn<QString>("mode");
        for (const Mode& mode : modes())
            QTest::newRow(std::string(mode.name).c_str()) << std::string(mode.name).c_str();
    }
    static void addSurfaces() {
        QTest::addColumn<QString>("mode");
        QTest::addColumn<QString>("surface");
        for (const Mode& mode : modes())
            for (const char* surface : {"", "torus:40x30", "cube:24"})
                QTest::addRow("%s %s", std::string(mode.name).c_str(), surface)
                    << std::string(mode.name).c_str() << surface;
    }
    static std::string fetchMode() {
        QFETCH(QString, mode);
        return mode.toStdString();
    }
    static Setup fetchSetup() {
        QFETCH(QString, surface);
        MatchOptions options;
        if (!surface.isEmpty())
            options = {.surface = parseSurface(surface.toStdString()), .bots = 2};
        return botSetup(fetchMode(), options);
    }

private Q_SLOTS:
    void anySequenceOfSeeksShowsWhatTheMatchShowed_data() { addSurfaces(); }
    void anySequenceOfSeeksShowsWhatTheMatchShowed() {
        std::vector<std::pair<Scene, std::vector<Rgb>>> shown;
        IndexedScene live;
        Frame liveFrame;
        const std::string bytes = recordBots(fetchSetup(), kTicks, kChapter, [&](const Match& match) {
            live.apply(match.changes());
            liveFrame.update(live);
            live.markDrawn();
            if (const Tick tick = match.scene().tick(); tick % 23 == 0 || (tick + 1) % kChapter <= 2)
                shown.emplace_back(match.scene(),
                                   std::vector(liveFrame.pixels().begin(), liveFrame.pixels().end()));
        });

        Playback playback(Replay(bytes, "match"));
        Frame frame;
        std::minstd_rand dice;
        for (std::size_t move = 0, index = 0; move < 300; ++move) {
            index = (dice() % 2 ? dice() : index + shown.size() + dice() % 5 - 2) % shown.size();
            const auto& [scene, pixels] = shown[index];
            dice() % 4 ? playback.seek(scene.tick()) : playback.playTo(scene.tick());
            QVERIFY(playback.scene().scene() == scene);
            frame.update(playback.scene());
            playback.scene().markDrawn();
            QVERIFY(std::ranges::equal(frame.pixels(), pixels));
        }
        QVERIFY(playback.damage().empty());
    }

    void aPersonsInputsRunAgainToTheSameMatch_data() { addSurfaces(); }
    void aPersonsInputsRunAgainToTheSameMatch() {
        Setup setup = fetchSetup();
        setup.seats.front() = Control::Person;
        Masher masher;
        std::vector<std::vector<SeatedInput>> inputs;
        const auto inputsOf = [](const Match& match) {
            std::vector all(match.taken().begin(), match.taken().end());
            all.insert(all.end(), match.answers().begin(), match.answers().end());
            return all;
        };
        Scene last;
        const std::string bytes = recordBots(setup, kTicks, kChapter, [&](Match& match) {
            masher.meddle(match);
            inputs.push_back(inputsOf(match));
            if (match.scene().tick() == kTicks)
                last = match.scene();
        });

        std::vector<std::vector<SeatedInput>> again;
        const auto match = rerun(Replay(bytes, "match"), kTicks, neverCancel,
                                 [&](const Match& running) { again.push_back(inputsOf(running)); });
        QVERIFY(again == inputs);
        QVERIFY(match->scene() == last);
    }

    void aKeptReplayPlaysToItsPinnedHash_data() { addModes(); }
    void aKeptReplayPlaysToItsPinnedHash() {
        const std::string mode = fetchMode();
        QVERIFY2(kKeptHashes.contains(mode), "every mode needs a kept replay");
        QCOMPARE(lastHashOf(keptReplay(mode)).c_str(), kKeptHashes.at(mode).c_str());
        const auto later = alterMode(mode, changeDefaults);
        QCOMPARE(lastHashOf(keptReplay(mode)).c_str(), kKeptHashes.at(mode).c_str());
    }

    /// Blaze's rules changed between its recording and the first release.
    void aKeptReplayIsVerifiedAndTakenOverThoughItHasNoAnnotations() {
        for (const char* mode : {"classic", "rivals", "glide", "cube", "haunt"}) {
            const Replay replay = keptReplay(mode);
            QCOMPARE(hashOf(rerun(replay, replay.summary().lastTick)->scene()), lastHashOf(replay));
            QVERIFY(takeOver(replay, 100, 0));
        }
    }

    void aKeptReplayIsGivenItsRankingAndItsReason() {
        for (const auto& [mode, ranking, reason] : {std::tuple("cube", Ranking::Life, Reason::None),
                                                    {"haunt", Ranking::Time, Reason::Escaped},
                                                    {"blaze", Ranking::Time, Reason::Razed}}) {
            Playback playback(keptReplay(mode));
            const Scene& scene = playback.scene().scene();
            playback.seek(playback.lastTick());
            QCOMPARE(scene.stage().as<Ranking>(Field::Ranking), ranking);
            QCOMPARE(verdictOf(scene).reason, reason);
            playback.seek(100);
            QCOMPARE(verdictOf(scene).reason, Reason::None);
        }
    }

    void newDefaultsDoNotKeepAReplayFromRunningAgain_data() { addModes(); }
    void newDefaultsDoNotKeepAReplayFromRunningAgain() {
        const Setup setup = botSetup(fetchMode());
        const Replay replay(recordBots(setup, 1000), "match");
        const SettingValues before = settingsOf(setup.level);
        const auto later = alterMode(fetchMode(), changeDefaults);
        QVERIFY(settingsOf(setup.level) != before);
        QCOMPARE(hashOf(rerun(replay, 1000)->scene()), lastHashOf(replay));
    }

    void whatWasGeneratedForACrowdedMapRunsAgain() {
        const std::vector<MatchOptions> crowded{{.settings = {"monsters=300"}},
                                                {.settings = {"monsters=2000"}},
                                                {.surface = Surface::cube(12), .settings = {"monsters=500"}}};
        for (const MatchOptions& options : crowded) {
            const Setup setup = botSetup("haunt", options);
            const Replay replay(recordBots(setup, 20), "match");
            QVERIFY(rerun(replay, 20));
            QVERIFY(makeSetup(replay.setup().level, {}, 0).level.things == setup.level.things);
        }
    }

    void afterTheRulesChangeWatchingWorksAndTakingOverSaysWhyNot() {
        struct Tremor : Rule {
            void onTick(World& world) override {
                if (world.tick() == 777)
                    world.add(world.seat(0).player, Field::Score, 1);
            }
        };
        static const RuleSpec tremor{
            .name = "tremor",
            .make = [](const RuleContext&) -> std::unique_ptr<Rule> { return std::make_unique<Tremor>(); }};
        const Replay replay(recordBots(botSetup("cube"), 1000), "match");
        const std::string hash = lastHashOf(replay);

        const auto later = alterMode("cube", [](Mode& mode) { mode.rules.push_back(&tremor); });
        QCOMPARE(lastHashOf(replay), hash);
        QVERIFY(takeOver(replay, 776, 0));
        VERIFY_CONTAINS(
            refusalOf([&] { takeOver(replay, 900, 0); }),
            "the rules have changed since this was recorded: the match first differs at tick 777");
    }

    void takingOverPlaysOnAsAMatchThatSetsNoRecord_data() { addModes(); }
    void takingOverPlaysOnAsAMatchThatSetsNoRecord() {
        const Replay replay(recordBots(botSetup(fetchMode()), 600), "match");
        Playback playback(replay);
        playback.seek(333);
        const auto match = takeOver(replay, 333, 0);
        QVERIFY(match->scene() == playback.scene().scene());
        match->step();
        QCOMPARE(match->world().controlOf(0), Control::Person);
        QVERIFY(!match->world().isRanked(0));
    }

    void longJobsReportProgressAndCanBeCancelled() {
        const Replay replay(recordBots(botSetup("classic"), 1200), "match");
        std::vector<double> shares;
        const OnProgress untilHalf = [&shares](double share) { return shares.emplace_back(share) < 0.5; };
        QVERIFY(!takeOver(replay, 1200, 0, untilHalf));
        QCOMPARE(shares, std::vector({0.0, 0.1, 0.2, 0.3, 0.4, 0.5}));
        QVERIFY(!clipOf(replay, 0, 1200, untilHalf));
        QVERIFY(!timelineOf(replay, untilHalf));
        VERIFY_CONTAINS(refusalOf([&] { takeOver(replay, 5, 3); }), "nobody sits in seat 4");
    }

    void playingGathersEffectsAndSeekingIsSilent_data() { addModes(); }
    void playingGathersEffectsAndSeekingIsSilent() {
        std::vector<change::Effect> effects;
        const std::string bytes =
            recordBots(botSetup(fetchMode()), kTicks, kChapter, [&](const Match& match) {
                for (const Change& change : match.changes())
                    if (const auto* effect = std::get_if<change::Effect>(&change);
                        effect && match.scene().tick() > 0)
                        effects.push_back(*effect);
            });
        Playback playback(Replay(bytes, "match"));
        for (Tick tick = 0; tick <= kTicks; tick += 7)
            playback.seek(tick);
        playback.playTo(0);
        QVERIFY(playback.effects().empty());
        playback.playTo(kTicks);
        QVERIFY(!effects.empty() && std::ranges::equal(playback.effects(), effects));
    }

    void aClipShowsItsRangeAndKeepsItsMarkers_data() { addModes(); }
    void aClipShowsItsRangeAndKeepsItsMarkers() {
        constexpr Tick kFrom = 301;
        constexpr Tick kTo = 4000;
        const Replay whole(recordBots(botSetup(fetchMode()), kTicks, kChapter), "whole");
        const Replay clip(*clipOf(whole, kFrom, kTo), "clip");
        QCOMPARE(clip.summary().ticks(), kTo - kFrom);
        VERIFY_CONTAINS(refusalOf([&] { takeOver(clip, 500, 0); }), "for watching only");

        Playback original(whole);
        Playback excerpt(clip);
        for (const Tick tick : {kFrom, kTo, 2000}) {
            original.seek(tick);
            excerpt.seek(tick);
            QVERIFY(original.scene().scene() == excerpt.scene().scene());
        }
        const auto ticksOfEvents = [](const Replay& replay) {
            std::vector<Tick> ticks;
            const auto timeline = timelineOf(replay);
            for (const SeatHistory& seat : timeline->seats)
                for (const Tick meal : seat.meals)
                    if (meal > kFrom && meal <= kTo)
                        ticks.push_back(meal);
            for (const ReplayMoment& moment : timeline->moments)
                if (moment.tick > kFrom && moment.tick <= kTo && moment.look.kind != kMedalKind)
                    ticks.push_back(moment.tick);
            return ticks;
        };
        QVERIFY(!ticksOfEvents(whole).empty());
        QCOMPARE(ticksOfEvents(clip), ticksOfEvents(whole));
    }

    void theTimelineAndSummaryTellWhatHappened() {
        const Setup setup = botSetup("cube", {.surface = Surface::cube(6), .bots = 6});
        std::vector<std::vector<int>> scores(6);
        std::vector<int> deaths(6);
        const std::string bytes = recordBots(setup, kTicks, kChapter, [&](const Match& match) {
            for (int seat = 0; seat < 6; ++seat) {
                scores[seat].push_back(match.world().scoreOf(seat));
                deaths[seat] = (*match.scene().player(seat))[Field::Deaths];
            }
        });
        const Replay replay(bytes, "match");
        const Timeline timeline = *timelineOf(replay);
        QVERIFY(timeline.seats[0].score.samples.size() > 1 && !timeline.moments.empty());
        for (int seat = 0; seat < 6; ++seat) {
            for (Tick tick = 0; tick <= kTicks; ++tick)
                QCOMPARE(timeline.seats[seat].score.at(tick), scores[seat][tick]);
            QCOMPARE(std::ranges::count(timeline.moments, seat, &ReplayMoment::seat), deaths[seat]);
            QVERIFY(replay.summary().players[seat] ==
                    (Summary::Player{Control::Bot, scores[seat].back(), deaths[seat]}));
        }
        QVERIFY(replay.summary().complete && replay.summary().mode == "cube" &&
                replay.summary().ticks() == kTicks);
    }
};

QTEST_APPLESS_MAIN(ReplayTest)
#include "replay_test.moc"
