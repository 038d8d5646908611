#include "core/level/barrier_check.h"

#include "core/search/distance_field.h"

#include <set>

namespace coil {
namespace {

/// Going round a barrier of one cell takes this many steps at the least.
constexpr int kShortestWayRound = 4;
/// Round a row that is longer than this is a long way in any case.
constexpr int kLongestIdleRow = 8;

} // namespace

void checkBarriers(const Level& level, std::span<const Cell> barriers, const std::string& what,
                   std::vector<Finding>& findings) {
    if (barriers.empty())
        return;
    const Terrain terrain(level.surface, level.tiles, level.warps);
    const std::set<Cell> all(barriers.begin(), barriers.end());
    const auto isWay = [&](Cell cell) { return terrain.isFloor(cell) && !all.contains(cell); };
    DistanceField distances(terrain);
    std::set<Cell> done;
    std::vector<Cell> idle;
    for (const Cell first : barriers) {
        if (!done.insert(first).second)
            continue;
        std::vector<Cell> row{first};
        std::vector<Cell> sides;
        for (std::size_t index = 0; index < row.size(); ++index) {
            for (const Heading heading : kHeadings) {
                const Cell next = terrain.step({row[index], heading}).cell;
                if (isWay(next))
                    sides.push_back(next);
                else if (all.contains(next) && done.insert(next).second)
                    row.push_back(next);
            }
        }
        const auto length = static_cast<int>(row.size());
        if (sides.empty() || length > kLongestIdleRow)
            continue;
        distances.flood(sides.front(), [&](Cell cell, int steps) {
            return steps <= kShortestWayRound + 2 * length && isWay(cell);
        });
        const auto guardsThing = [&level](Cell cell) {
            return std::ranges::count(level.things, cell, &Thing::cell) > 1;
        };
        if (std::ranges::all_of(sides, [&](Cell side) { return distances.search().hasReached(side); }) &&
            std::ranges::none_of(row, guardsThing))
            idle.push_back(first);
    }
    if (!idle.empty())
        findings.push_back(findingAt(
            idle, level.surface, Finding::Severity::Warning, wordedName(what),
            Phrase("Checks",
                   "%1 closes nothing: players can walk round it, or there is no floor behind it")));
}

} // namespace coil
