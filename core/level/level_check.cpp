#include "core/level/level_check.h"

#include "core/base/wording.h"
#include "core/level/reach.h"

#include <algorithm>

namespace coil {
namespace {

using Severity = Finding::Severity;

constexpr Phrase kSealedOff = Phrase("Checks", "%1 is sealed off: no start can reach it");

void checkStarts(const Level& level, const Terrain& terrain, std::vector<Finding>& findings) {
    if (level.starts.empty())
        findings.push_back({Severity::Error, kNoCell,
                            worded(Phrase("Checks", "the map has no start; draw one with ^ > v or <"))});
    for (const Pose start : level.starts)
        if (const Cell ahead = terrain.step(start).cell; !terrain.isFloor(ahead))
            findings.push_back({Severity::Error, start.cell,
                                worded(ahead == kNoCell ? Phrase("Checks", "the start at %1 faces the edge")
                                                        : Phrase("Checks", "the start at %1 faces a wall"),
                                       textOf(level.surface.mapPoint(start.cell)))});
}

void checkThings(const Level& level, const Terrain& terrain, std::vector<Finding>& findings) {
    for (const Thing& thing : level.things)
        if (thing.cell != kNoCell && !terrain.isFloor(thing.cell))
            findings.push_back({Severity::Error, thing.cell,
                                worded(Phrase("Checks", "%1 does not stand on floor"),
                                       placedName(wordedName(thing.type), level.surface, thing.cell))});
}

void checkReach(const Level& level, const Terrain& terrain, std::vector<Finding>& findings) {
    std::vector<bool> isReached(level.tiles.size());
    for (const Cell cell : reachableFloor(terrain, level.starts))
        isReached[cell] = true;

    std::vector<Cell> food;
    std::ranges::copy_if(level.food, std::back_inserter(food), [&](Cell cell) { return !isReached[cell]; });
    if (!food.empty())
        findings.push_back(findingAt(food, level.surface, Severity::Error, wordedName("food"), kSealedOff));

    std::vector<Cell> floor;
    for (Cell cell = 0; cell < level.surface.cellCount(); ++cell)
        if (terrain.isFloor(cell) && !isReached[cell] && !terrain.isWarp(cell)) // nothing rests on an entry
            floor.push_back(cell);
    if (!floor.empty())
        findings.push_back(
            findingAt(floor, level.surface, Severity::Warning, wordedName("floor"), kSealedOff));
}

} // namespace

std::string placedName(std::string_view what, const Surface& surface, Cell cell) {
    return worded(Phrase("Checks", "the %1 at %2"), what, textOf(surface.mapPoint(cell)));
}

Finding findingAt(std::span<const Cell> cells, const Surface& surface, Severity severity,
                  std::string_view what, Phrase fault) {
    const std::string cause = worded(fault, placedName(what, surface, cells.front()));
    return {severity, cells.front(),
            cells.size() > 1 ? worded(Phrase("Checks", "%1 (%2 such cells in all)"), cause, cells.size())
                             : cause};
}

std::vector<Finding> checkMap(const Level& level) {
    const Terrain terrain(level.surface, level.tiles, level.warps);
    std::vector<Finding> findings;
    checkStarts(level, terrain, findings);
    checkThings(level, terrain, findings);
    checkReach(level, terrain, findings);
    return findings;
}

} // namespace coil
