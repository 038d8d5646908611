#include "core/rules/goals/goal_check.h"

#include "core/base/wording.h"
#include "core/level/setting_text.h"
#include "core/match/medals.h"
#include "core/modes/modes.h"
#include "core/rules/goals/goal.h"

namespace coil::rules {
namespace {

std::string cannotBeMet(const Terms& terms, const std::string& cause) {
    return "the goal " + inQuotes(textOfValue(kGoalKind, static_cast<int>(terms.goal))) +
           " cannot be met: " + cause;
}

void checkMedals(const Terms& terms, std::vector<Finding>& findings) {
    const auto warn = [&findings](std::string cause) {
        findings.push_back({Finding::Severity::Warning, kNoCell, std::move(cause)});
    };
    const bool ranksTime = terms.ranking == Ranking::Time;
    const std::optional<int> silver = pointsFor(terms, Medal::Silver);
    const std::optional<int> gold = pointsFor(terms, Medal::Gold);
    if (silver && gold && *gold <= *silver)
        warn(ranksTime
                 ? "gold is no harder than silver; this level ranks by time, so gold takes fewer seconds"
                 : "gold is no harder than silver; this level ranks by points, so gold takes more");
    if (ranksTime && terms.mostSeconds > 0 &&
        std::max(terms.silver, terms.gold) >= terms.mostSeconds * kMilli)
        warn("a medal allows as much time as goal-seconds does, so everyone who clears the level earns it");
}

} // namespace

std::string objectionToGoal(const Level& level) {
    const Terms terms = termsOf(level);
    if (terms.goal == Goal::Eat && !terms.allows(Goal::Eat))
        return cannotBeMet(terms, "the level has no food");
    if (terms.goal == Goal::Length && bodyOf(level).steering == Steering::Steps)
        return cannotBeMet(terms, "players do not grow in the mode " + level.mode);
    if (terms.goal == Goal::Length && !terms.allows(Goal::Length))
        return cannotBeMet(terms, "nothing in the level makes a snake grow");
    if (terms.goal == Goal::Score && !terms.allows(Goal::Score))
        return cannotBeMet(terms, "nothing gives points while a life lasts; give food some, or choose the "
                                  "goal \"length\"");
    if (terms.goal == Goal::Survive && terms.mostSeconds > 0 && terms.mostSeconds < terms.target)
        return cannotBeMet(terms, "it takes " + std::to_string(terms.target) +
                                      " seconds, but goal-seconds ends the match after " +
                                      std::to_string(terms.mostSeconds));
    return {};
}

void checkGoal(const Level& level, std::vector<Finding>& findings) {
    if (std::string objection = objectionToGoal(level); !objection.empty())
        findings.push_back({Finding::Severity::Error, kNoCell, std::move(objection)});
    checkMedals(termsOf(level), findings);
}

} // namespace coil::rules
