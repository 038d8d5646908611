#include "core/bots/haunt/vicinity.h"

namespace coil {

Vicinity::Vicinity(const Terrain& terrain, const KnownWorld& known)
    : m_terrain(terrain),
      m_known(known),
      m_distances(terrain),
      m_indices(terrain.surface().cellCount(), kOutside) {}

void Vicinity::centreOn(Cell girl) {
    for (const Cell cell : m_cells)
        m_indices[cell] = kOutside;
    // She cannot plan a way through the unknown, but a monster may come out of it.
    constexpr int kStepsIntoTheUnknown = 8;
    m_distances.flood(girl, [this](Cell cell, int steps) {
        return m_distances.search().reached().size() < kMostCells && m_known.isPassable(cell) &&
               (steps <= kStepsIntoTheUnknown || m_known.isKnown(cell));
    });
    m_cells.assign(m_distances.search().reached().begin(), m_distances.search().reached().end());
    for (Index index = 0; const Cell cell : m_cells)
        m_indices[cell] = index++;

    m_neighbours.clear();
    for (const Cell cell : m_cells)
        std::ranges::transform(kHeadings, m_neighbours.emplace_back().begin(), [&](Heading heading) {
            return indexOf(m_terrain.step({cell, heading}).cell);
        });
    m_steps.assign(m_cells.size() * kMostCells, 255);
    m_sight.assign(m_cells.size() * kMostCells, 0);
}

bool Vicinity::sees(Index from, Index to, int range) {
    std::int8_t& known = m_sight[from * kMostCells + to];
    if (known != range && known != -range)
        known = static_cast<std::int8_t>(canSee(m_known.map(), m_cells[from], m_cells[to], range) ? range
                                                                                                  : -range);
    return known > 0;
}

void Vicinity::measureFrom(Index source) {
    m_distances.flood(m_cells[source],
                      [this](Cell cell, int /*steps*/) { return m_indices[cell] != kOutside; });
    for (const Cell cell : m_distances.search().reached())
        m_steps[source * kMostCells + m_indices[cell]] = static_cast<std::uint8_t>(m_distances.stepsTo(cell));
}

} // namespace coil
