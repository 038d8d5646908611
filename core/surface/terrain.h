#pragma once

#include "core/surface/surface.h"

#include <optional>
#include <span>
#include <vector>

namespace coil {

/// The numbers are part of scene hashes: add at the end only.
enum class Tile : std::uint8_t { Floor, Wall, Desk, Locker };

/// Every tile but floor is in the way, but light and sight pass over a desk.
constexpr bool isOpaque(Tile tile) {
    return tile != Tile::Floor && tile != Tile::Desk;
}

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
    std::span<const Warp> warps() const { return m_warps; }
    /// No step leads over an edge or through a warp.
    bool isBarePlane() const { return m_surface.shape() == Shape::Plane && m_warps.empty(); }

    /// One move ahead, through edges and warps. The cell may be a wall, or kNoCell.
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
    bool isFloor(Cell cell) const { return cell != kNoCell && m_tiles[cell] == Tile::Floor; }
    /// True for both ends of any warp.
    bool isWarp(Cell cell) const { return m_irregular[cell] & kWarpEnd; }
    void setTile(Cell cell, Tile tile) { m_tiles[cell] = tile; }

private:
    struct Jump {
        Cell from;
        Cell to;
    };
    static constexpr std::uint8_t kWarpEnd = 1 << 4;

    Pose irregularStep(Pose from) const;
    void markEdges();
    void addJump(Cell from, Cell to);

    Surface m_surface;
    std::vector<Tile> m_tiles;
    std::vector<Warp> m_warps;
    std::vector<Jump> m_jumps; ///< Sorted by `from`.
    /// Per cell, a bit for each heading that leads over an edge or into a warp, and kWarpEnd.
    std::vector<std::uint8_t> m_irregular;
    std::array<int, 4> m_strides;
};

} // namespace coil
