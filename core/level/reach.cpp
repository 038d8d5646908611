#include "core/level/reach.h"

#include "core/search/breadth_first.h"

namespace coil {

namespace {

/// On ice it matters along which heading a cell was entered.
std::vector<Cell> reachableOverIce(const Terrain& terrain, std::span<const Pose> starts) {
    std::vector<std::uint8_t> headingsLeftBy(terrain.tiles().size());
    std::vector<Cell> reached;
    std::vector<Pose> pending(starts.begin(), starts.end());
    while (!pending.empty()) {
        const Pose pose = pending.back();
        pending.pop_back();
        if (headingsLeftBy[pose.cell] == 0)
            reached.push_back(pose.cell);
        const bool slides =
            terrain.tileAt(pose.cell) == Tile::Ice && terrain.mayBeFloor(terrain.step(pose).cell);
        for (const Heading heading : kHeadings) {
            if ((slides && heading != pose.heading) || (headingsLeftBy[pose.cell] >> indexOf(heading) & 1))
                continue;
            headingsLeftBy[pose.cell] |= 1 << indexOf(heading);
            if (const Pose next = terrain.step({pose.cell, heading}); terrain.mayBeFloor(next.cell))
                pending.push_back(next);
        }
    }
    return reached;
}

} // namespace

std::vector<Cell> reachableFloor(const Terrain& terrain, std::span<const Pose> starts) {
    if (!starts.empty() && terrain.sorts().hasAnyOf(Tile::Ice))
        return reachableOverIce(terrain, starts);
    BreadthFirst search(terrain);
    const auto isFloor = [&terrain](Cell cell) { return terrain.mayBeFloor(cell); };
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
