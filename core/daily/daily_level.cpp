#include "core/daily/daily_level.h"

#include "core/base/refusal.h"
#include "core/bots/roster.h"
#include "core/daily/daily_map.h"
#include "core/level/start_sites.h"
#include "core/modes/configure.h"
#include "core/modes/modes.h"
#include "core/modes/twists.h"
#include "core/rules/goals/goal.h"
#include "core/rules/seats/seats.h"

// Two draws never share an expression, since compilers differ in which they would make first.

namespace coil {
namespace {

struct DailyKind {
    std::string_view mode;
    Goal goal;
    int leastTarget;
    int passage;  ///< The least width of a way through, in cells.
    int cubeSide; ///< Cells.
    int leastHeight;
};

/// They take turns.
constexpr DailyKind kDailyKinds[]{{"classic", Goal::Eat, 15, 2, 12, 16},
                                  {"rivals", Goal::Score, 20, 2, 14, 20},
                                  {"glide", Goal::Score, 30, 3, 16, 22},
                                  {"cube", Goal::Length, 45, 2, 16, 0}};

constexpr int kMostDrafts = 500;
constexpr Tick kShortestClear = 20 * kTicksPerSecond;
constexpr Tick kLongestClear = 90 * kTicksPerSecond;
// In percent of the bot's time.
constexpr int kGoldShare = 120;
constexpr int kSilverShare = 170;

Surface drawSurface(const DailyKind& kind, Random& random) {
    const Shape shape =
        random.pick(std::array{Shape::Plane, Shape::Plane, Shape::Torus, Shape::Torus, Shape::Cube});
    const int height = kind.leastHeight + 2 * random.below(3);
    if (shape == Shape::Cube || kind.leastHeight == 0)
        return Surface::cube(kind.cubeSide);
    const int width = height * 4 / 5 * 2;
    return shape == Shape::Plane ? Surface::plane(width, height) : Surface::torus(width, height);
}

std::vector<std::string> drawTwists(Level level, Random& random) {
    std::vector<std::string> names;
    for (const int count = random.pick(std::array{1, 2, 2, 2, 3}); std::ssize(names) < count;) {
        if (const Twist& twist = random.pick(twists()); objectionTo(twist, level).empty()) {
            switchOnRule(level, twist.rule);
            names.emplace_back(twist.name);
        }
    }
    return names;
}

/// Nothing if the level has a flaw, even one that a designer might mean.
std::optional<Level> draftLevel(const DailyKind& kind, const Surface& surface, Random& random) {
    Level level{.mode = std::string(kind.mode),
                .surface = surface,
                .tiles = std::vector(surface.cellCount(), Tile::Floor)};
    drawMotifs(level, kind.passage, random);
    addStart(level);
    const std::vector<std::string> names = drawTwists(level, random);
    addTwists(level, names);
    const int target = kind.leastTarget + 5 * random.below(3);
    level.settings.emplace(rules::kSeatCount.name, 1);
    level.settings.emplace(rules::kGoalKind.name, static_cast<int>(kind.goal));
    level.settings.emplace(rules::kGoalTarget.name,
                           std::ranges::count(names, "many-apples") > 0 ? 2 * target : target);
    completeLevel(level, static_cast<std::uint64_t>(random.below(INT32_MAX)));
    return checkLevel(level).empty() ? std::optional(std::move(level)) : std::nullopt;
}

/// Nothing unless the bot clears the level in its first life, and in good time.
std::optional<Tick> timeOfBot(const Level& level) {
    Match match = startMatch({.level = level, .seed = kDailySeed, .seats = {Control::Bot}});
    const auto bots = Roster().seatBots(match);
    while (!match.isOver() && match.world().snakeOf(0) && match.scene().tick() < kLongestClear)
        match.step();
    const Tick time = ticksPlayed(match.scene());
    const bool clears = verdictOf(match.scene()).reason == Reason::Goal && time >= kShortestClear;
    return clears ? std::optional(time) : std::nullopt;
}

} // namespace

Level dailyLevel(std::int64_t day) {
    Random random(static_cast<std::uint64_t>(day), "daily");
    const DailyKind& kind = kDailyKinds[static_cast<std::uint64_t>(day) % std::size(kDailyKinds)];
    const Surface surface = drawSurface(kind, random);
    for (int draft = 0; draft < kMostDrafts; ++draft) {
        std::optional<Level> level = draftLevel(kind, surface, random);
        const std::optional<Tick> time = level ? timeOfBot(*level) : std::nullopt;
        if (!level || !time)
            continue;
        const auto wholeSeconds = [ticks = *time](int share) {
            return (ticks * share / 100 / kTicksPerSecond + 1) * kMilli;
        };
        level->settings.emplace(rules::kGold.name, wholeSeconds(kGoldShare));
        level->settings.emplace(rules::kSilver.name, wholeSeconds(kSilverShare));
        return std::move(*level);
    }
    throw Refusal("no level that a bot can clear was found for this day");
}

} // namespace coil
