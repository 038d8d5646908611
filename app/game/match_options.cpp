#include "app/game/match_options.h"

#include "core/base/refusal.h"
#include "core/base/wording.h"
#include "core/modes/configure.h"
#include "core/modes/modes.h"
#include "core/modes/twists.h"
#include "core/rules/goals/goal.h"
#include "core/rules/seats/seats.h"

namespace coil {
namespace {

std::vector<Control> fillSeats(const Level& level, std::optional<int> bots, int people) {
    people = std::min(people, kMaxSeats - bots.value_or(0));
    const int total = bots ? people + *bots : std::max(people, valueOf(rules::kSeatCount, settingsOf(level)));
    if (total == 0)
        throw Refusal("nobody would play; ask for at least one bot");
    std::vector seats(people, Control::Person);
    seats.resize(total, Control::Bot);
    return seats;
}

} // namespace

std::pair<std::string_view, std::string_view> splitAssignment(std::string_view text) {
    const std::size_t equals = text.find('=');
    if (equals == std::string_view::npos)
        throw Refusal(inQuotes(text) + " is not KEY=VALUE, as in start-length=10");
    return {text.substr(0, equals), text.substr(equals + 1)};
}

Level adjusted(Level level, const MatchOptions& options) {
    if (options.mode)
        changeMode(level, modeNamed(*options.mode));
    if (options.surface) {
        clearMap(level, *options.surface);
        level.description.clear(); // It tells of the map that is gone.
    }
    addTwists(level, options.twists);
    for (const std::string& assignment : options.settings) {
        const auto [name, value] = splitAssignment(assignment);
        changeSetting(level, name, value);
    }
    if (options.twistsOrResizes())
        level.settings.insert_or_assign(std::string(rules::kMedals.name), 0);
    return level;
}

Roster withBots(Roster roster, const MatchOptions& options, int people) {
    for (int seat = 0; seat < kMaxSeats; ++seat)
        roster[seat].bot = (seat < people ? *options.bot : options.kindOfBot(seat - people)).name;
    return roster;
}

Setup makeSetup(Level level, const MatchOptions& options, int people) {
    level = adjusted(std::move(level), options);
    const std::uint64_t seed = options.seed.value_or(kStandardSeed);
    completeLevel(level, seed);
    std::vector<Control> seats = fillSeats(level, options.bots, people);
    return {.level = std::move(level), .seed = seed, .seats = std::move(seats), .parade = options.parade};
}

} // namespace coil
