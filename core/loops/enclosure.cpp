#include "core/loops/enclosure.h"

#include <algorithm>

namespace coil {
namespace {

/// Half a body's width, less the few units by which the outline is off the loop.
constexpr int kCover = kUnitsPerCell / 2 - 4;

constexpr Vector2 wayAlong(Heading heading, int length) {
    return {stepX(heading) * length, stepY(heading) * length};
}

} // namespace

Enclosure::Enclosure(const Surface& surface)
    : m_terrain(surface, std::vector(surface.cellCount(), Tile::Floor), {}),
      m_outline(m_terrain),
      m_cellStates(surface.cellCount()) {
    for (std::vector<Cell>* cells : {&m_used, &m_wave, &m_nextWave})
        cells->reserve(m_cellStates.size());
}

/// Waves spread from both sides of the line, a cell further each time. They name each cell's region and
/// measure its distance at once, and stop as soon as the outside is known.
void Enclosure::surround(std::span<const Place> loop) {
    m_outline.lay(loop, m_regions);
    seedFromOutline(loop);
    for (int front = kUnitsPerCell; !m_wave.empty() && !isOnlyTheOutsideLeft(); front += kUnitsPerCell) {
        m_nextWave.clear();
        for (std::size_t index = 0; index < m_wave.size();) { // The wave grows on the way.
            if (const Cell cell = m_wave[index++]; m_cellStates[cell].toOutline.isShorterThan(front))
                spreadFrom(cell);
            else
                m_nextWave.push_back(cell);
        }
        std::swap(m_wave, m_nextWave);
    }

    m_largest = 0;
    for (Outline::Side side = 0; side < m_regions.pieceCount(); ++side)
        m_largest = std::max(m_largest, m_regions.areaOf(side));
    gatherRuns();
}

void Enclosure::seedFromOutline(std::span<const Place> loop) {
    for (const Cell cell : m_used)
        m_cellStates[cell] = {};
    m_used.clear();
    m_wave.clear();
    m_outer = m_outline.castRays([this](const Outline::RayHit& hit) {
        const auto [look, distance, side] = hit;
        CellState& state = m_cellStates[look.cell];
        if (state.side == kUnreached ||
            distance <
                std::abs(state.toOutline.x + state.toOutline.y) * Outline::kFineSteps + state.fraction) {
            reach(look.cell, side, wayAlong(look.heading, distance / Outline::kFineSteps));
            state.fraction = distance % Outline::kFineSteps;
            state.isCovered = state.toOutline.isShorterThan(kCover);
        }
        state.barred |= 1 << indexOf(look.heading);
    });
    if (m_terrain.surface().shape() == Shape::Plane)
        m_regions.addArea(m_outer, m_terrain.surface().cellCount());
    // The line may turn back just short of a centre, and so be sighted from none.
    for (const Place place : loop) {
        const Cell cell = m_terrain.surface().cellAt(place);
        const Vector2 offCentre{place.x % kUnitsPerCell - kUnitsPerCell / 2,
                                place.y % kUnitsPerCell - kUnitsPerCell / 2};
        if (offCentre.isShorterThan(kCover) && !m_cellStates[cell].isCovered) {
            m_cellStates[cell].isCovered = true;
            m_used.push_back(cell);
        }
    }
}

void Enclosure::reach(Cell cell, Outline::Side side, Vector2 toOutline) {
    CellState& state = m_cellStates[cell];
    if (state.side == kUnreached) {
        m_used.push_back(cell);
        m_wave.push_back(cell);
    }
    state.side = side;
    state.toOutline = toOutline;
}

void Enclosure::spreadFrom(Cell cell) {
    const CellState state = m_cellStates[cell];
    if (m_regions.areaOf(state.side) >= m_terrain.surface().cellCount()) // A plane's outside.
        return;
    m_regions.addArea(state.side, !state.isCovered);
    for (const Heading heading : kHeadings) {
        if (state.barred >> indexOf(heading) & 1)
            continue;
        const Pose next = m_terrain.step({cell, heading});
        if (next.cell == kNoCell)
            return m_regions.merge(m_outer, state.side);
        Vector2 toOutline = state.toOutline - wayAlong(heading, kUnitsPerCell);
        if (next.heading != heading) [[unlikely]]
            toOutline = turned(toOutline, turnsBetween(heading, next.heading));
        const CellState& neighbour = m_cellStates[next.cell];
        if (neighbour.side != kUnreached && neighbour.side != state.side)
            m_regions.merge(state.side, neighbour.side); // The waves have met round a torus.
        if (neighbour.side == kUnreached || toOutline.squared() < neighbour.toOutline.squared())
            reach(next.cell, state.side, toOutline);
    }
}

bool Enclosure::isOnlyTheOutsideLeft() const {
    const int growing = m_regions.regionOf(m_cellStates[m_wave.front()].side);
    const auto isGrowing = [&](Outline::Side side) { return m_regions.regionOf(side) == growing; };
    for (Outline::Side side = 0; side < m_regions.pieceCount(); ++side)
        if (!isGrowing(side) && m_regions.areaOf(side) >= m_regions.areaOf(growing))
            return false;
    return std::ranges::all_of(m_wave, [&](Cell cell) { return isGrowing(m_cellStates[cell].side); });
}

void Enclosure::gatherRuns() {
    const auto counts = [this](Cell cell) {
        return cell >= 0 && cell < std::ssize(m_cellStates) && !m_cellStates[cell].isCovered &&
               isInside(m_cellStates[cell].side);
    };
    m_runs.clear();
    std::int64_t widest = -1;
    for (const Cell first : m_used) {
        if (counts(first - 1) || !counts(first))
            continue;
        Cell end = first;
        for (; counts(end); ++end) {
            if (const std::int64_t clearance = m_cellStates[end].toOutline.squared(); clearance > widest) {
                widest = clearance;
                m_furthest = end;
            }
        }
        m_runs.push_back({first, end});
    }
}

bool Enclosure::contains(Place place) const {
    return isInside(
        m_outline.sideFacing(place).value_or(m_cellStates[m_terrain.surface().cellAt(place)].side));
}

} // namespace coil
