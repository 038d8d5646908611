#include "core/surface/terrain.h"

#include <algorithm>

namespace coil {

Terrain::Terrain(Surface surface, std::vector<Tile> tiles, std::span<const Warp> warps)
    : m_surface(surface),
      m_tiles(std::move(tiles)),
      m_warps(warps.begin(), warps.end()),
      m_irregular(surface.cellCount()),
      m_strides{1, surface.faceWidth(), -1, -surface.faceWidth()},
      m_sorts(m_tiles) {
    markEdges();
    for (const Warp& warp : warps) {
        addJump(warp.from, warp.to);
        if (!warp.oneWay)
            addJump(warp.to, warp.from);
    }
    std::ranges::sort(m_jumps, {}, &Jump::from);
    if (m_sorts.hasOneWays())
        markOneWays();
}

void Terrain::markOneWays() {
    for (Cell cell = 0; cell < std::ssize(m_tiles); ++cell) {
        if (isOneWay(m_tiles[cell])) {
            m_irregular[cell] |= kOneWay;
            markStepInto(cell, arrowOf(m_tiles[cell]));
        }
    }
}

void Terrain::markEdges() {
    const auto mark = [this](FaceCell at, Heading heading) {
        m_irregular[m_surface.cellAt(at)] |= 1 << indexOf(heading);
    };
    for (int face = 0; face < m_surface.faceCount(); ++face) {
        for (int x = 0; x < m_surface.faceWidth(); ++x) {
            mark({face, x, 0}, Heading::North);
            mark({face, x, m_surface.faceHeight() - 1}, Heading::South);
        }
        for (int y = 0; y < m_surface.faceHeight(); ++y) {
            mark({face, 0, y}, Heading::West);
            mark({face, m_surface.faceWidth() - 1, y}, Heading::East);
        }
    }
}

void Terrain::markStepInto(Cell cell, Heading side) {
    if (const Pose beside = m_surface.step({cell, side}); beside.cell != kNoCell)
        m_irregular[beside.cell] |= 1 << indexOf(opposite(beside.heading));
}

void Terrain::addJump(Cell from, Cell to) {
    m_jumps.push_back({from, to});
    m_irregular[from] |= kWarpEnd;
    m_irregular[to] |= kWarpEnd;
    for (const Heading heading : kHeadings)
        markStepInto(from, heading);
}

std::optional<Heading> Terrain::headingBetween(Cell from, Cell to) const {
    for (const Heading heading : kHeadings)
        if (step({from, heading}).cell == to)
            return heading;
    return std::nullopt;
}

Cell Terrain::landingOf(Cell cell) const {
    if (!isWarp(cell))
        return cell;
    const auto jump = std::ranges::lower_bound(m_jumps, cell, {}, &Jump::from);
    return jump != m_jumps.end() && jump->from == cell ? jump->to : cell;
}

Pose Terrain::irregularStep(Pose from) const {
    Pose next = m_surface.step(from);
    if (next.cell != kNoCell)
        next.cell = m_tiles[next.cell] == oneWayTile(opposite(next.heading)) ? kNoCell : landingOf(next.cell);
    return next;
}

} // namespace coil
