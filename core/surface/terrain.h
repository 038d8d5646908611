#pragma once

#include "core/surface/surface.h"
#include "core/surface/tile.h"

#include <optional>
#include <span>
#include <vector>

namespace coil {

/// Whatever steps into `from` arrives on `to` instead, heading as it was; a two-way warp also does the
/// reverse.
struct Warp {
    Cell from = kNoCell;
    Cell to = kNoCell;
    bool oneWay = false;

    bool operator==(const Warp&) const = default;
};

/// A surface with its walls and warps: the graph that bodies, bots and searches move on.
class Terrain {
public:
    Terrain(Surface surface, std::vector<Tile> tiles, std::span<const Warp> warps);

    const Surface& surface() const { return m_surface; }
    /// Of the tiles that it was made with.
    const TileSorts& sorts() const { return m_sorts; }
    std::span<const Warp> warps() const { return m_warps; }
    /// Within a face, every step between two floor cells is just a step: there is no warp or one-way tile.
    bool isRegular() const { return m_warps.empty() && !m_sorts.hasOneWays(); }
    /// It is regular, and no step leads over an edge.
    bool isBarePlane() const { return m_surface.shape() == Shape::Plane && isRegular(); }

    /// One move ahead, through edges and warps. The cell may be a wall. It is kNoCell off a plane, and
    /// against the arrow of a one-way tile.
    Pose step(Pose from) const {
        if (m_irregular[from.cell] >> indexOf(from.heading) & 1) [[unlikely]]
            return irregularStep(from);
        return {from.cell + m_strides[indexOf(from.heading)], from.heading};
    }

    /// Calls `visit(Cell)` for each cell from which one move leads to this one. They may be walls, or
    /// kNoCell.
    template <class Visit>
    void forEachCellBefore(Cell cell, Visit visit) const {
        if (m_irregular[cell] == 0) [[likely]] {
            for (const int stride : m_strides)
                visit(cell + stride);
            return;
        }
        const auto visitNeighbours = [&](Cell entry) {
            for (const Heading heading : kHeadings)
                if (m_tiles[entry] != oneWayTile(heading))
                    visit(m_surface.step({entry, heading}).cell);
        };
        if (landingOf(cell) == cell)
            visitNeighbours(cell);
        for (const Jump& jump : std::span(m_jumps).first(isWarp(cell) ? m_jumps.size() : 0))
            if (jump.to == cell)
                visitNeighbours(jump.from);
    }

    /// The first heading in which one move leads from one cell to another, if any does.
    std::optional<Heading> headingBetween(Cell from, Cell to) const;
    /// Where a step into a cell ends: on that cell, unless a warp leads away from it.
    Cell landingOf(Cell cell) const;

    /// False for walls and for kNoCell.
    bool isFloor(Cell cell) const { return cell != kNoCell && isWalkable(m_tiles[cell]); }
    Tile tileAt(Cell cell) const { return m_tiles[cell]; }
    std::span<const Tile> tiles() const { return m_tiles; }
    /// Floor, or a gate that may come to open.
    bool mayBeFloor(Cell cell) const {
        return isFloor(cell) || (cell != kNoCell && m_tiles[cell] == Tile::ShutGate);
    }
    /// True for both ends of any warp.
    bool isWarp(Cell cell) const { return m_irregular[cell] & kWarpEnd; }
    /// False for a warp's end and for a one-way tile.
    bool isRegular(Cell cell) const { return !(m_irregular[cell] & (kWarpEnd | kOneWay)); }
    /// One-way tiles and ice cannot be added.
    void setTile(Cell cell, Tile tile) { m_tiles[cell] = tile; }

private:
    struct Jump {
        Cell from;
        Cell to;
    };
    static constexpr std::uint8_t kWarpEnd = 1 << 4;
    static constexpr std::uint8_t kOneWay = 1 << 5;

    Pose irregularStep(Pose from) const;
    void markEdges();
    void markOneWays();
    void markStepInto(Cell cell, Heading side);
    void addJump(Cell from, Cell to);

    Surface m_surface;
    std::vector<Tile> m_tiles;
    std::vector<Warp> m_warps;
    std::vector<Jump> m_jumps; ///< Sorted by `from`.
    /// Per cell, a bit for each heading that leads over an edge, into a warp or against an arrow, and
    /// kWarpEnd and kOneWay.
    std::vector<std::uint8_t> m_irregular;
    std::array<int, 4> m_strides;
    TileSorts m_sorts;
};

} // namespace coil
