#include "core/bots/perfect/lanes.h"

#include <algorithm>

namespace coil::perfect {

std::optional<Lanes> Lanes::lay(const Terrain& terrain, std::span<const Cell> floor) {
    if (!terrain.warps().empty() || floor.empty())
        return std::nullopt;
    std::optional<Rings> rings = layRings(terrain.surface(), floor);
    if (!rings)
        return std::nullopt;
    Lanes lanes(terrain, std::move(*rings));
    if (lanes.countReachable(lanes.standIn(floor.front())) + std::ssize(lanes.m_spares) < std::ssize(floor))
        return std::nullopt;
    return lanes;
}

Lanes::Lanes(const Terrain& terrain, Rings rings)
    : m_junctions(rings.onward.size()), m_spares(std::move(rings.spares)), m_siteCount(cellCount()) {
    std::ranges::sort(m_spares, {}, &Rings::Spare::cell);
    for (Cell cell = 0; cell < cellCount(); ++cell) {
        m_junctions[cell].ring = m_junctions[cell].gap = cell;
        if (!rings.onward[cell])
            continue;
        const Heading along = *rings.onward[cell];
        const Cell next = terrain.step({cell, along}).cell;
        link(cell, &Links::stay, next);

        // There is a border where the two cells on the left are linked in the opposite direction.
        const Cell leftOfNext = terrain.step({next, turned(along, -1)}).cell;
        if (leftOfNext == kNoCell || !rings.onward[leftOfNext])
            continue;
        const Cell left = terrain.step({cell, turned(along, -1)}).cell;
        if (terrain.step({leftOfNext, *rings.onward[leftOfNext]}).cell == left)
            link(cell, &Links::cross, left);
    }
    numberCircuits(&Junction::ring, [](Links links) { return links.stay; });
    numberCircuits(&Junction::gap,
                   [](Links links) { return links.cross == kNoCell ? links.stay : links.cross; });
}

void Lanes::link(Cell from, Cell Links::* kind, Cell to) {
    m_junctions[from].links[Clockwise].*kind = to;
    m_junctions[to].links[Anticlockwise].*kind = from;
}

/// Always taking the exit that `next` picks leads round in a circuit. Each becomes a site.
template <class Next>
void Lanes::numberCircuits(Site Junction::* site, Next next) {
    for (Cell start = 0; start < cellCount(); ++start) {
        if (exits(start).stay == kNoCell || m_junctions[start].*site != start)
            continue;
        for (Cell cell = start; m_junctions[cell].*site == cell; cell = next(exits(cell)))
            m_junctions[cell].*site = m_siteCount;
        ++m_siteCount;
    }
}

int Lanes::countReachable(Cell start) const {
    std::vector<bool> isReached(m_junctions.size());
    int count = 0;
    for (std::vector<Cell> crossings{start}; !crossings.empty();) {
        Cell cell = crossings.back();
        crossings.pop_back();
        for (; cell != kNoCell && !isReached[cell]; cell = exits(cell).stay) {
            isReached[cell] = true;
            ++count;
            crossings.push_back(exits(cell).cross);
        }
    }
    return count;
}

Cell Lanes::standIn(Cell cell) const {
    const auto spare = std::ranges::lower_bound(m_spares, cell, {}, &Rings::Spare::cell);
    return spare != m_spares.end() && spare->cell == cell ? spare->twin : cell;
}

void Lanes::orientAlong(Cell from, Cell to) {
    const Links links = m_junctions[from].links[Anticlockwise];
    m_sense = to == links.stay || to == links.cross ? Anticlockwise : Clockwise;
}

} // namespace coil::perfect
