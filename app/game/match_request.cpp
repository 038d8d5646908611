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
#include "core/rules/seats/drop_in.h"

#include <QRandomGenerator>

namespace coil {
namespace {

/// Makes sure that a party's round ends. A level that people drop in and out of may go on for ever.
void closeInLater(Level& level, const MatchRequest& request) {
    const Twist& twist = twistNamed("shrinking-arena");
    const bool isParty = request.isFromLobby && request.people > 1 && !request.step &&
                         !usesRule(level, rules::kDropIn) && termsOf(level).mostSeconds == 0;
    if (!(isParty || request.isCup) || !objectionTo(twist, level).empty())
        return;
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
    closeInLater(made.level, *this);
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
