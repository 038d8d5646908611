#include "core/loops/enclosure.h"

#include <algorithm>

namespace coil {
namespace {

/// Half a body's width, less the few units by which the fence is off the loop.
constexpr int kCover = kUnitsPerCell / 2 - 4;

constexpr Vector2 wayAlong(Heading heading, int length) {
    return {stepX(heading) * length, stepY(heading) * length};
}

} // namespace

Enclosure::Enclosure(const Surface& surface)
    : m_terrain(surface, std::vector(surface.cellCount(), Tile::Floor), {}),
      m_fence(m_terrain),
      m_plots(surface.cellCount()) {
    for (std::vector<Cell>* cells : {&m_used, &m_wave, &m_nextWave})
        cells->reserve(m_plots.size());
}

/// Waves spread from both sides of the line, a cell further each time. They name each cell's region and
/// measure its distance at once, and stop as soon as the outside is known.
void Enclosure::surround(std::span<const Place> loop) {
    m_fence.lay(loop, m_regions);
    sow(loop);
    for (int front = kUnitsPerCell; !m_wave.empty() && !isOnlyTheOutsideLeft(); front += kUnitsPerCell) {
        m_nextWave.clear();
        for (std::size_t index = 0; index < m_wave.size();) { // The wave grows on the way.
            if (const Cell cell = m_wave[index++]; m_plots[cell].toFence.isShorterThan(front))
                spreadFrom(cell);
            else
                m_nextWave.push_back(cell);
        }
        std::swap(m_wave, m_nextWave);
    }

    m_largest = 0;
    for (Fence::Side side = 0; side < m_regions.pieceCount(); ++side)
        m_largest = std::max(m_largest, m_regions.areaOf(side));
    gatherRuns();
}

void Enclosure::sow(std::span<const Place> loop) {
    for (const Cell cell : m_used)
        m_plots[cell] = {};
    m_used.clear();
    m_wave.clear();
    m_outer = m_fence.survey([this](const Fence::Sighting& sighting) {
        const auto [look, distance, side] = sighting;
        Plot& plot = m_plots[look.cell];
        if (plot.side == kUnreached ||
            distance < std::abs(plot.toFence.x + plot.toFence.y) * Fence::kFineSteps + plot.finesse) {
            reach(look.cell, side, wayAlong(look.heading, distance / Fence::kFineSteps));
            plot.finesse = distance % Fence::kFineSteps;
            plot.isCovered = plot.toFence.isShorterThan(kCover);
        }
        plot.barred |= 1 << indexOf(look.heading);
    });
    if (m_terrain.surface().shape() == Shape::Plane)
        m_regions.addArea(m_outer, m_terrain.surface().cellCount());
    // The line may turn back just short of a centre, and so be sighted from none.
    for (const Place place : loop) {
        const Cell cell = m_terrain.surface().cellAt(place);
        const Vector2 offCentre{place.x % kUnitsPerCell - kUnitsPerCell / 2,
                                place.y % kUnitsPerCell - kUnitsPerCell / 2};
        if (offCentre.isShorterThan(kCover) && !m_plots[cell].isCovered) {
            m_plots[cell].isCovered = true;
            m_used.push_back(cell);
        }
    }
}

void Enclosure::reach(Cell cell, Fence::Side side, Vector2 toFence) {
    Plot& plot = m_plots[cell];
    if (plot.side == kUnreached) {
        m_used.push_back(cell);
        m_wave.push_back(cell);
    }
    plot.side = side;
    plot.toFence = toFence;
}

void Enclosure::spreadFrom(Cell cell) {
    const Plot plot = m_plots[cell];
    if (m_regions.areaOf(plot.side) >= m_terrain.surface().cellCount()) // A plane's outside.
        return;
    m_regions.addArea(plot.side, !plot.isCovered);
    for (const Heading heading : kHeadings) {
        if (plot.barred >> indexOf(heading) & 1)
            continue;
        const Pose next = m_terrain.step({cell, heading});
        if (next.cell == kNoCell)
            return m_regions.merge(m_outer, plot.side);
        Vector2 toFence = plot.toFence - wayAlong(heading, kUnitsPerCell);
        if (next.heading != heading) [[unlikely]]
            toFence = turned(toFence, turnsBetween(heading, next.heading));
        const Plot& neighbour = m_plots[next.cell];
        if (neighbour.side != kUnreached && neighbour.side != plot.side)
            m_regions.merge(plot.side, neighbour.side); // The waves have met round a torus.
        if (neighbour.side == kUnreached || toFence.squared() < neighbour.toFence.squared())
            reach(next.cell, plot.side, toFence);
    }
}

bool Enclosure::isOnlyTheOutsideLeft() const {
    const int growing = m_regions.regionOf(m_plots[m_wave.front()].side);
    const auto isGrowing = [&](Fence::Side side) { return m_regions.regionOf(side) == growing; };
    for (Fence::Side side = 0; side < m_regions.pieceCount(); ++side)
        if (!isGrowing(side) && m_regions.areaOf(side) >= m_regions.areaOf(growing))
            return false;
    return std::ranges::all_of(m_wave, [&](Cell cell) { return isGrowing(m_plots[cell].side); });
}

void Enclosure::gatherRuns() {
    const auto counts = [this](Cell cell) {
        return cell >= 0 && cell < std::ssize(m_plots) && !m_plots[cell].isCovered &&
               isInside(m_plots[cell].side);
    };
    m_runs.clear();
    std::int64_t widest = -1;
    for (const Cell first : m_used) {
        if (counts(first - 1) || !counts(first))
            continue;
        Cell end = first;
        for (; counts(end); ++end) {
            if (const std::int64_t clearance = m_plots[end].toFence.squared(); clearance > widest) {
                widest = clearance;
                m_furthest = end;
            }
        }
        m_runs.push_back({first, end});
    }
}

bool Enclosure::contains(Place place) const {
    return isInside(m_fence.sideFacing(place).value_or(m_plots[m_terrain.surface().cellAt(place)].side));
}

} // namespace coil
