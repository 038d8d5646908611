#pragma once

#include "core/bots/haunt/known_world.h"
#include "core/search/distance_field.h"

namespace coil {

/// The cells near a girl, numbered from her own. It works out steps and sight between them on demand.
class Vicinity {
public:
    using Index = std::int16_t;
    static constexpr Index kOutside = -1;
    static constexpr int kMostCells = 256;

    Vicinity(const Terrain& terrain, const KnownWorld& known);

    void centreOn(Cell girl);

    Cell cellOf(Index index) const { return m_cells[index]; }
    Index indexOf(Cell cell) const { return cell == kNoCell ? kOutside : m_indices[cell]; }
    /// By Heading.
    const std::array<Index, 4>& neighboursOf(Index index) const { return m_neighbours[index]; }

    /// 255 where there is no way.
    int steps(Index from, Index to) {
        if (m_steps[to * kMostCells + to] != 0)
            measureFrom(to);
        return m_steps[to * kMostCells + from];
    }
    bool sees(Index from, Index to, int range);

private:
    void measureFrom(Index source);

    const Terrain& m_terrain;
    const KnownWorld& m_known;
    DistanceField m_distances;
    std::vector<Cell> m_cells;
    std::vector<Index> m_indices; ///< By cell.
    std::vector<std::array<Index, 4>> m_neighbours;
    // These have a row for each index.
    std::vector<std::uint8_t> m_steps;
    std::vector<std::int8_t> m_sight; ///< The last range that was asked, negated if the answer was no.
};

} // namespace coil
