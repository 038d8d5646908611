#pragma once

#include "core/bots/perfect/rings.h"
#include "core/surface/terrain.h"

namespace coil::perfect {

/// A cell, a ring or a gap. Cells keep their own numbers, and the others follow.
using Site = std::int32_t;

/// The one-way system that the bot keeps to. From each cell it may stay on its ring, or cross to the next.
///
/// Where two rings run side by side there is a border: shut when both keep their links, open when the links
/// are swapped for two crossings, which makes one ring of the two. So opening the borders of any spanning
/// tree of the rings makes a tour of every cell.
///
///     a ◀── b        a     b
///                    ▲     │
///                    │     ▼
///     c ──▶ d        c     d
///      shut            open        b and c face each other
///
/// A gap is what lies between rings: the point where four blocks meet, a clump of walls, a plane's outside.
/// A crossing keeps to one gap, as a stay keeps to one ring.
class Lanes {
public:
    /// kNoCell where there is no such link.
    struct Links {
        Cell stay = kNoCell;
        Cell cross = kNoCell;
    };

    /// Nothing when the terrain has warps, or when no tour of this kind covers the floor.
    static std::optional<Lanes> lay(const Terrain& terrain, std::span<const Cell> floor);

    int cellCount() const { return static_cast<int>(m_junctions.size()); }
    int siteCount() const { return m_siteCount; }

    Links exits(Cell cell) const { return m_junctions[cell].links[m_sense]; }
    Links entries(Cell cell) const { return m_junctions[cell].links[1 - m_sense]; }
    /// The other cell with the same two exits. The cell must have a crossing.
    Cell facing(Cell cell) const { return entries(exits(cell).cross).stay; }

    Site ring(Cell cell) const { return m_junctions[cell].ring; }
    Site gap(Cell cell) const { return m_junctions[cell].gap; }
    /// What a head on the cell is visiting.
    std::array<Site, 3> sitesAt(Cell cell) const { return {cell, ring(cell), gap(cell)}; }

    /// The lanes know a spare cell by its twin, and any other by itself.
    Cell standIn(Cell cell) const;

    /// Traffic runs anticlockwise if that makes a lane of this move, and otherwise clockwise.
    void orientAlong(Cell from, Cell to);

private:
    enum Sense : std::uint8_t { Clockwise, Anticlockwise };
    struct Junction {
        std::array<Links, 2> links; ///< The exits in each Sense.
        Site ring;                  ///< Off the lanes, the cell itself.
        Site gap;                   ///< Likewise.
    };

    Lanes(const Terrain& terrain, Rings rings);

    void link(Cell from, Cell Links::* kind, Cell to);
    template <class Next>
    void numberCircuits(Site Junction::* site, Next next);
    int countReachable(Cell start) const;

    std::vector<Junction> m_junctions;
    std::vector<Rings::Spare> m_spares;
    int m_siteCount;
    Sense m_sense = Clockwise;
};

} // namespace coil::perfect
