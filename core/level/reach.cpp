#include "core/level/reach.h"

#include "core/search/breadth_first.h"

namespace coil {

std::vector<Cell> reachableFloor(const Terrain& terrain, std::span<const Pose> starts) {
    BreadthFirst search(terrain);
    const auto isFloor = [&terrain](Cell cell) { return terrain.isFloor(cell); };
    if (!starts.empty()) {
        for (const Pose start : starts)
            search.addSource(start.cell);
        search.flood(isFloor);
        return {search.reached().begin(), search.reached().end()};
    }

    std::span<const Cell> largest;
    for (Cell cell = 0; cell < terrain.surface().cellCount(); ++cell) {
        if (!isFloor(cell) || search.hasReached(cell))
            continue;
        const std::size_t before = search.reached().size();
        search.addSource(cell);
        search.flood(isFloor);
        if (search.reached().size() - before > largest.size())
            largest = search.reached().subspan(before);
    }
    return {largest.begin(), largest.end()};
}

} // namespace coil
