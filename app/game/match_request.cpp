#include "app/game/match_request.h"

#include "app/game/level_fit.h"
#include "app/storage/daily.h"
#include "app/storage/level_library.h"
#include "core/base/refusal.h"
#include "core/base/wording.h"
#include "core/daily/daily_level.h"
#include "core/modes/configure.h"
#include "core/modes/modes.h"
#include "core/modes/twists.h"
#include "core/rules/goals/goal.h"
#include "core/rules/seats/drop_in.h"

#include <QRandomGenerator>

namespace coil {
namespace {

/// A quarter of an hour, or twice the time that the level expects to take.
int partySecondsFor(const Terms& terms) {
    const int expected = std::max(terms.goal == Goal::Survive ? terms.target : 0,
                                  terms.ranking == Ranking::Time ? terms.silver / kMilli : 0);
    return std::clamp(2 * expected, 15 * 60, rules::kGoalSeconds.max);
}

/// The arena shrinks after a while, or where that would spoil the level, time runs out. A level that people
/// drop in and out of may go on for ever.
void ensurePartyRoundEnds(Level& level, const MatchRequest& request) {
    const Twist& twist = twistNamed("shrinking-arena");
    const Terms terms = termsOf(level);
    const bool isParty = request.isFromLobby && request.people > 1 && !usesRule(level, rules::kDropIn) &&
                         terms.mostSeconds == 0;
    if (!(isParty || request.isCup) || usesRule(level, *findRule(twist.rule)))
        return;
    if (request.step || !fitsMode(twist, level.mode))
        return changeSetting(level, rules::kGoalSeconds.name, std::to_string(partySecondsFor(terms)));
    switchOnRule(level, twist.rule);
    changeSetting(level, "shrink-delay", request.isCup ? "30" : "90");
    changeSetting(level, "shrink-time", request.isCup ? "30" : "60");
}

} // namespace

MatchRequest MatchRequest::of(const std::string& source, MatchOptions options) {
    const std::optional<QDate> day = dayOfLevel(source);
    if (!day && options.date)
        throw Refusal("--date chooses the day of the level \"daily\", and does not go with " +
                      inQuotes(source));
    if (!day)
        return {.level = openLevel(source), .options = std::move(options)};
    const QDate chosen = options.date.value_or(*day);
    options.date = chosen;
    options.seed = options.seed.value_or(kDailySeed);
    return {.level = openLevel(dailySource(chosen).toStdString()), .options = std::move(options)};
}

Setup MatchRequest::setup() const {
    MatchOptions seeded = options;
    seeded.seed = options.seed.value_or(QRandomGenerator::global()->generate());
    Setup made = makeSetup(level, seeded, people);
    if (rig)
        led::wallOffUnlitCells(made.level, *rig, made.seed);
    ensurePartyRoundEnds(made.level, *this);
    const auto seated = std::span(teams).first(made.seats.size());
    if (std::ranges::count(seated, teams.front()) < std::ssize(seated)) // One team alone has nobody to beat.
        made.teams = teams;
    return made;
}

bool MatchRequest::isPlainDaily() const {
    return options.date && options.seed == kDailySeed && !options.mode && !options.twistsOrResizes() &&
           options.settings.empty() && options.bots.value_or(0) == 0 && people == 1;
}

} // namespace coil
