#include "core/edit/bot_trial.h"

#include "core/base/in_order.h"
#include "core/bots/roster.h"
#include "core/match/medals.h"
#include "core/modes/configure.h"
#include "core/modes/modes.h"
#include "core/rules/goals/goal.h"
#include "core/rules/seats/seats.h"

#include <cmath>

namespace coil {
namespace {

constexpr Tick kLongestTrial = 3600 * kTicksPerSecond;
/// A bot that has not reached a goal by then never will.
constexpr Tick kLongestTrialWithGoal = 900 * kTicksPerSecond;
constexpr const char* kRoundsSetting = "rounds";

int seatsInPlay(const Level& level) {
    return valueOf(rules::kSeatCount, settingsOf(level));
}

bool takesSeveralRounds(const Level& level, int seats) {
    const SettingValues settings = settingsOf(level);
    return seats > 1 && rules::goalOf(settings) == Goal::Mode && settings.contains(kRoundsSetting) &&
           settings.at(kRoundsSetting) > 1;
}

bool isEndless(const Level& level) {
    return termsOf(level).challenge == Challenge::Endless;
}

Setup setupFor(Level level, const TrialPlan& plan, std::uint64_t seed) {
    const int seats = plan.isAsInPlay ? seatsInPlay(level) : seatsToTry(level);
    const bool isTimed = isTimedByTrial(level, plan);
    completeLevel(level, seed);
    if (!plan.isAsInPlay && takesSeveralRounds(level, seats))
        level.settings[kRoundsSetting] = 1;
    if (isTimed)
        level.settings[std::string(rules::kGoalSeconds.name)] = kTimedTrialSeconds;
    return {.level = std::move(level), .seed = seed, .seats = std::vector(seats, Control::Bot)};
}

Tick longestTrialOf(const Terms& terms) {
    const int asked = std::max(terms.mostSeconds, terms.goal == Goal::Survive ? terms.target : 0);
    return asked * kTicksPerSecond +
           (terms.challenge == Challenge::Goal ? kLongestTrialWithGoal : kLongestTrial);
}

/// Follows the seats of a match from tick to tick.
class Tracker {
public:
    Tracker() { m_heads.fill(kNoCell); }

    TrialTracks tracks;

    void note(const Match& match) {
        const World& world = match.world();
        std::array<bool, kMaxSeats> hasDied{};
        for (const Change& change : match.changes()) {
            const auto* effect = std::get_if<change::Effect>(&change);
            if (effect && effect->cue == Cue::Died && effect->seat != kNoSeat) {
                hasDied[effect->seat] = true;
                tracks.deaths.push_back(world.surface().cellAt(effect->place));
            }
        }
        for (int seat = 0; seat < world.seatCount(); ++seat) {
            const int lives = match.scene()[world.seat(seat).player][Field::Lives];
            if (lives < std::exchange(m_lives[seat], lives) && !hasDied[seat])
                tracks.deaths.push_back(m_heads[seat]);
            if (const Snake* snake = world.snakeOf(seat); snake && snake->head.cell != m_heads[seat])
                tracks.visits.push_back(m_heads[seat] = snake->head.cell);
        }
    }

private:
    std::array<int, kMaxSeats> m_lives{};
    std::array<Cell, kMaxSeats> m_heads{};
};

/// Empty if it was stopped.
template <class Watcher>
std::optional<TrialMatch> playTrialMatch(const Level& level, const TrialPlan& plan, std::uint64_t seed,
                                         const std::stop_token& stop, const Watcher& watcher) {
    Match match = startMatch(setupFor(level, plan, seed));
    const Tick longest = longestTrialOf(termsOf(match.world().setup().level));
    const auto bots = Roster(plan.bot->name).seatBots(match);
    for (watcher(match); !match.isOver() && match.world().tick() < longest; watcher(match)) {
        if (stop.stop_requested())
            return std::nullopt;
        match.step();
    }

    const Scene& scene = match.scene();
    const Standing first = standingsOf(scene).front();
    TrialMatch result{.seed = seed,
                      .seats = match.world().seatCount(),
                      .isCutShort = !match.isOver(),
                      .winner = match.isOver() ? verdictOf(scene).winner : kNoSeat,
                      .ticks = ticksPlayed(scene),
                      .score = first.score};
    // Where only points count, those of a match that could go on are as good as any.
    const bool couldGoOn = isEndless(level) || (result.isCutShort && result.seats == 1 &&
                                                termsOf(level).challenge != Challenge::Goal);
    if (couldGoOn ? first.score > scene.stage()[Field::Par] : hasCleared(scene, first))
        result.clearedWith = pointsOf(scene, first);
    if (result.seats == 1)
        result.winner = result.clearedWith ? 0 : kNoSeat;
    return result;
}

} // namespace

void TrialResult::add(const TrialMatch& match, const TrialTracks& tracks) {
    matches.push_back(match);
    deaths.add(tracks.deaths);
    traffic.add(tracks.visits);
}

int TrialResult::cutShort() const {
    return static_cast<int>(std::ranges::count_if(matches, &TrialMatch::isCutShort));
}

/// Wilson's interval, which also holds for few matches and for shares near 0 or 1.
Estimate TrialResult::winRate(int seat) const {
    if (matches.empty())
        return {};
    const auto count = static_cast<double>(matches.size());
    const double share = std::ranges::count(matches, seat, &TrialMatch::winner) / count;
    const double weight = 1.96 * 1.96 / count;
    const double middle = (share + weight / 2) / (1 + weight);
    const double margin = std::sqrt(weight * (share * (1 - share) + weight / 4)) / (1 + weight);
    return {share, std::max(middle - margin, 0.0), std::min(middle + margin, 1.0)};
}

int seatsToTry(const Level& level) {
    return std::max(static_cast<int>(level.starts.size()), seatsInPlay(level));
}

bool isTimedByTrial(const Level& level, const TrialPlan& plan) {
    const Terms terms = termsOf(level);
    const SettingValues settings = settingsOf(level);
    const bool isForPoints = terms.challenge == Challenge::Score && !settings.contains(kRoundsSetting);
    const bool hasLimit = terms.mostSeconds > 0 || terms.mostMoves > 0 ||
                          (settings.contains("time-limit") && settings.at("time-limit") > 0);
    return isEndless(level) || (!plan.isAsInPlay && seatsToTry(level) > 1 && isForPoints && !hasLimit);
}

bool playsAsInPlay(const Level& level, const TrialPlan& plan) {
    const int seats = seatsInPlay(level);
    return plan.isAsInPlay || (seatsToTry(level) == seats && !takesSeveralRounds(level, seats) &&
                               isTimedByTrial(level, plan) == isEndless(level));
}

void watchTrialMatch(const Level& level, const TrialPlan& plan, std::uint64_t seed,
                     const std::function<void(const Match&)>& watcher, const std::stop_token& stop) {
    playTrialMatch(level, plan, seed, stop, watcher);
}

/// A match that has begun is played out, or the long ones would be missing from the sample.
void tryWithBots(const Level& level, const TrialPlan& plan, const std::stop_token& stop,
                 const std::function<void(const TrialMatch&, const TrialTracks&)>& onMatch) {
    using Played = std::pair<std::optional<TrialMatch>, TrialTracks>;
    const auto began = std::chrono::steady_clock::now();
    const auto play = [&](int index) -> Played {
        if (stop.stop_requested() ||
            (plan.patience && std::chrono::steady_clock::now() > began + *plan.patience))
            return {};
        Tracker tracker;
        const std::optional<TrialMatch> match =
            playTrialMatch(level, plan, plan.seed + index, stop,
                           [&tracker](const Match& running) { tracker.note(running); });
        return {match, std::move(tracker.tracks)};
    };
    bool hasEnded = false;
    produceInOrder(plan.matches, plan.threads, play, [&](const Played& played) {
        if (played.first && !hasEnded)
            onMatch(*played.first, played.second);
        else
            hasEnded = true;
    });
}

TrialResult tryWithBots(const Level& level, const TrialPlan& plan) {
    TrialResult result(level.surface);
    tryWithBots(level, plan, {}, std::bind_front(&TrialResult::add, &result));
    return result;
}

} // namespace coil
