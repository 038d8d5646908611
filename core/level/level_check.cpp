#include "core/level/level_check.h"

#include "core/base/wording.h"
#include "core/level/reach.h"

#include <algorithm>

namespace coil {
namespace {

using Severity = Finding::Severity;

constexpr const char* kSealedOff = "is sealed off: no start can reach it";

void checkStarts(const Level& level, const Terrain& terrain, std::vector<Finding>& findings) {
    if (level.starts.empty())
        findings.push_back({Severity::Error, kNoCell, "the map has no start; draw one with ^ > v or <"});
    for (const Pose start : level.starts)
        if (const Cell ahead = terrain.step(start).cell; !terrain.isFloor(ahead))
            findings.push_back({Severity::Error, start.cell,
                                "the start at " + textOf(level.surface.mapPoint(start.cell)) + " faces " +
                                    (ahead == kNoCell ? "the edge" : "a wall")});
}

void checkThings(const Level& level, const Terrain& terrain, std::vector<Finding>& findings) {
    for (const Thing& thing : level.things)
        if (thing.cell != kNoCell && !terrain.isFloor(thing.cell))
            findings.push_back({Severity::Error, thing.cell,
                                "the " + thing.type + " at " + textOf(level.surface.mapPoint(thing.cell)) +
                                    " does not stand on floor"});
}

void checkReach(const Level& level, const Terrain& terrain, std::vector<Finding>& findings) {
    std::vector<bool> isReached(level.tiles.size());
    for (const Cell cell : reachableFloor(terrain, level.starts))
        isReached[cell] = true;

    std::vector<Cell> food;
    std::ranges::copy_if(level.food, std::back_inserter(food), [&](Cell cell) { return !isReached[cell]; });
    if (!food.empty())
        findings.push_back(findingAt(food, level.surface, Severity::Error, "food", kSealedOff));

    std::vector<Cell> floor;
    for (Cell cell = 0; cell < level.surface.cellCount(); ++cell)
        if (terrain.isFloor(cell) && !isReached[cell] && !terrain.isWarp(cell)) // nothing rests on an entry
            floor.push_back(cell);
    if (!floor.empty())
        findings.push_back(findingAt(floor, level.surface, Severity::Warning, "floor", kSealedOff));
}

} // namespace

Finding findingAt(std::span<const Cell> cells, const Surface& surface, Severity severity,
                  const std::string& what, const std::string& fault) {
    return {severity, cells.front(),
            "the " + what + " at " + textOf(surface.mapPoint(cells.front())) + ' ' + fault +
                (cells.size() > 1 ? " (" + std::to_string(cells.size()) + " such cells in all)" : "")};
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
