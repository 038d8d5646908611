#include "core/rules/food/food_check.h"

#include "core/level/trap_check.h"
#include "core/modes/modes.h"
#include "core/rules/food/food_places.h"
#include "core/rules/terrain/gate_things.h"

namespace coil::rules {
namespace {

bool holdsAny(const Surface& surface, MapArea area, const std::vector<bool>& isMember) {
    for (int y = area.first.y; y <= area.last.y; ++y)
        for (int x = area.first.x; x <= area.last.x; ++x)
            if (const Cell cell = surface.cellOnMap({x, y}); cell != kNoCell && isMember[cell])
                return true;
    return false;
}

} // namespace

void checkFoodPlaces(const Level& level, std::vector<Finding>& findings) {
    using Severity = Finding::Severity;
    if (!hasFoodPlaces(level))
        return;
    if (termsOf(level).foods.empty())
        findings.push_back({Severity::Error, kNoCell,
                            worded(Phrase("Checks", "the level has places for food, but no rule that serves "
                                                    "any; switch on the rule \"food\""))});
    const Terrain terrain(level.surface, level.tiles, level.warps);
    std::vector<bool> isReached(level.tiles.size());
    for (const Cell cell : reachableFloorOf(level))
        isReached[cell] = true;

    for (const Thing* zone : thingsOf(level, kFoodZone))
        if (!holdsAny(level.surface, areaOf(level.surface, *zone), isReached))
            findings.push_back(findingAt({&zone->cell, 1}, level.surface, Severity::Error,
                                         worded(Phrase("Names", "food zone")),
                                         Phrase("Checks", "%1 has no floor that a start can reach")));
    std::vector<Cell> cells = servedCells(level);
    if (bodyOf(level).steering == Steering::Turns)
        checkDeadEnds(level, terrain, cells, findings);
    std::erase_if(cells, [&isReached](Cell cell) { return isReached[cell]; });
    if (!cells.empty())
        findings.push_back(findingAt(cells, level.surface, Severity::Error,
                                     worded(Phrase("Names", "place for food")),
                                     Phrase("Checks", "%1 cannot be reached from any start")));
}

std::optional<int> mealsIn(const Level& level) {
    const bool isScattered = std::ranges::any_of(termsOf(level).foods, &Terms::Food::isScattered) &&
                             (!hasFoodPlaces(level) || !thingsOf(level, kFoodZone).empty());
    if (isScattered || !thingsOf(level, kSpawner).empty() ||
        std::ranges::any_of(thingsOf(level, kFoodTrail), [](const Thing* trail) { return repeats(*trail); }))
        return std::nullopt;
    return static_cast<int>(level.food.size() + servedCells(level).size());
}

} // namespace coil::rules
