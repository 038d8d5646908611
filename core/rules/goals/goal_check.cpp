#include "core/rules/goals/goal_check.h"

#include "core/base/wording.h"
#include "core/level/reach.h"
#include "core/level/setting_text.h"
#include "core/match/medals.h"
#include "core/modes/modes.h"
#include "core/rules/food/food_check.h"
#include "core/rules/goals/goal.h"
#include "core/rules/haunt/locks/lock_things.h"
#include "core/rules/movement/snake_placer.h"
#include "core/search/breadth_first.h"

namespace coil::rules {
namespace {

std::string cannotBeMet(const Terms& terms, const std::string& cause) {
    return worded(Phrase("Checks", "the goal %1 cannot be met: %2"),
                  inQuotes(wordedName(textOfValue(kGoalKind, static_cast<int>(terms.goal)))), cause);
}

/// The most that food can bring, where there is only so much of it and nothing else helps.
std::string lackOfFood(const Level& level, const Terms& terms) {
    const std::optional<int> meals = mealsIn(level);
    if (!meals || terms.foods.size() != 1)
        return {};
    const Terms::Food& food = terms.foods.front();
    const auto hasOtherSources = [&](Goal goal) { return terms.sources[static_cast<int>(goal)] > 1; };
    std::string all = worded(*meals == 1 ? Phrase("Checks", "the level has food for only %1 meal")
                                         : Phrase("Checks", "the level has food for only %1 meals"),
                             *meals);
    if (terms.goal == Goal::Eat && *meals < terms.target)
        return all;
    if (const int length = valueOf(kStartLength, settingsOf(level)) + *meals * food.growth;
        terms.goal == Goal::Length && !hasOtherSources(Goal::Length) && length < terms.target)
        return worded(Phrase("Checks", "%1, which make a length of %2"), all, length);
    if (const int score = *meals * food.points;
        terms.goal == Goal::Score && food.points > 0 && !hasOtherSources(Goal::Score) && score < terms.target)
        return worded(Phrase("Checks", "%1, which score %2"), all, score);
    return {};
}

std::string lackOfRoom(const Level& level, const Terms& terms) {
    if (terms.goal != Goal::Length || bodyOf(level).occupancy != Occupancy::Cells)
        return {};
    const auto room =
        std::ssize(reachableFloor(Terrain(level.surface, level.tiles, level.warps), level.starts));
    return room < terms.target ? worded(Phrase("Checks", "the map has room for a length of only %1"), room)
                               : "";
}

/// On the grid, a move brings at most one meal and one cell of length.
std::string lackOfMoves(const Level& level, const Terms& terms) {
    if (terms.mostMoves == 0 || bodyOf(level).steering != Steering::Turns || bodyOf(level).nodesPerCell > 1)
        return {};
    const SettingValues settings = settingsOf(level);
    const int needed = terms.goal == Goal::Eat      ? terms.target
                       : terms.goal == Goal::Length ? terms.target - valueOf(kStartLength, settings)
                                                    : 0;
    return needed > terms.mostMoves
               ? worded(Phrase("Checks", "it takes at least %1 moves, but goal-moves allows %2"), needed,
                        terms.mostMoves)
               : "";
}

void checkWayToExit(const Level& level, const Terms& terms, std::vector<Finding>& findings) {
    const std::vector<const Thing*> exits = thingsOf(level, kExit);
    if (terms.mostMoves == 0 || exits.empty() || bodyOf(level).steering == Steering::Free)
        return;
    const Terrain terrain(level.surface, level.tiles, level.warps);
    BreadthFirst search(terrain);
    for (const Pose start : level.starts)
        search.addSource(start.cell);
    const Cell exit =
        search.find([&terrain](Cell cell) { return terrain.isFloor(cell); },
                    [&exits](Cell cell) { return std::ranges::count(exits, cell, &Thing::cell) > 0; });
    std::vector<Cell> way;
    if (exit != kNoCell)
        search.traceBack(exit, way);
    if (const auto moves = std::ssize(way) - 1; moves > terms.mostMoves)
        findings.push_back(
            {Finding::Severity::Error, exit,
             worded(Phrase("Checks", "the nearest exit is %1 moves from a start, but goal-moves allows %2"),
                    moves, terms.mostMoves)});
}

void checkMedals(const Terms& terms, std::vector<Finding>& findings) {
    const auto warn = [&findings](Phrase cause) {
        findings.push_back({Finding::Severity::Warning, kNoCell, worded(cause)});
    };
    const bool ranksTime = terms.ranking == Ranking::Time;
    const std::optional<int> silver = pointsFor(terms, Medal::Silver);
    const std::optional<int> gold = pointsFor(terms, Medal::Gold);
    if (silver && gold && *gold <= *silver)
        warn(ranksTime
                 ? Phrase(
                       "Checks",
                       "gold is no harder than silver; this level ranks by time, so gold takes fewer seconds")
                 : Phrase("Checks",
                          "gold is no harder than silver; this level ranks by points, so gold takes more"));
    if (ranksTime && terms.mostSeconds > 0 &&
        std::max(terms.silver, terms.gold) >= terms.mostSeconds * kMilli)
        warn(Phrase(
            "Checks",
            "a medal allows as much time as goal-seconds does, so everyone who clears the level earns it"));
}

} // namespace

std::string objectionToGoal(const Level& level) {
    const Terms terms = termsOf(level);
    if (terms.goal == Goal::Eat && !terms.allows(Goal::Eat))
        return cannotBeMet(terms, worded(Phrase("Checks", "the level has no food")));
    if (terms.goal == Goal::Length && bodyOf(level).steering == Steering::Steps)
        return cannotBeMet(
            terms, worded(Phrase("Checks", "players do not grow in the mode %1"), wordedName(level.mode)));
    if (terms.goal == Goal::Length && !terms.allows(Goal::Length))
        return cannotBeMet(terms, worded(Phrase("Checks", "nothing in the level makes a snake grow")));
    if (terms.goal == Goal::Score && !terms.allows(Goal::Score))
        return cannotBeMet(
            terms,
            worded(Phrase(
                "Checks",
                "nothing gives points while a life lasts; give food some, or choose the goal \"length\"")));
    if (terms.goal == Goal::Survive && terms.mostSeconds > 0 && terms.mostSeconds < terms.target)
        return cannotBeMet(
            terms, worded(Phrase("Checks", "it takes %1 seconds, but goal-seconds ends the match after %2"),
                          terms.target, terms.mostSeconds));
    return {};
}

void checkGoal(const Level& level, std::vector<Finding>& findings) {
    const Terms terms = termsOf(level);
    if (std::string objection = objectionToGoal(level); !objection.empty()) {
        findings.push_back({Finding::Severity::Error, kNoCell, std::move(objection)});
    } else if (terms.goal != Goal::Mode) {
        for (const auto lackOf : {lackOfFood, lackOfRoom, lackOfMoves})
            if (const std::string lack = lackOf(level, terms); !lack.empty())
                findings.push_back({Finding::Severity::Error, kNoCell, cannotBeMet(terms, lack)});
    }
    if (terms.goal == Goal::Length && terms.target <= valueOf(kStartLength, settingsOf(level)))
        findings.push_back(
            {Finding::Severity::Warning, kNoCell,
             worded(
                 Phrase("Checks",
                        "the goal is met at once, since snakes begin with that length; raise goal-target"))});
    checkWayToExit(level, terms, findings);
    checkMedals(terms, findings);
}

} // namespace coil::rules
