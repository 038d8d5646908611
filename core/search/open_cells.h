#pragma once

#include "core/search/bit_rows.h"
#include "core/search/bit_squares.h"
#include "core/surface/terrain.h"

namespace coil {

/// The cells that a route may enter just now. A change costs the same on a board of any size.
class OpenCells {
public:
    /// At first, all the floor.
    explicit OpenCells(const Terrain& terrain)
        : m_isOpen(terrain.surface().cellCount()), m_plain(terrain.surface()), m_squares(terrain.surface()) {
        for (Cell cell = 0; cell < std::ssize(m_isOpen); ++cell)
            assign(terrain, cell, terrain.isFloor(cell));
    }

    /// False for kNoCell.
    bool contains(Cell cell) const { return cell != kNoCell && m_isOpen[cell]; }
    /// The open cells that are regular. Within a face, a step between two of them is just a step.
    const BitRows& plain() const { return m_plain; }
    /// Kept only for a bare plane.
    const BitSquares& squares() const { return m_squares; }

    void assign(const Terrain& terrain, Cell cell, bool isOpen) {
        m_isOpen[cell] = isOpen;
        const FaceCell at = terrain.surface().locate(cell);
        m_plain.assign(at, isOpen && terrain.isRegular(cell));
        if (terrain.isBarePlane())
            m_squares.assign(at.x, at.y, isOpen);
    }

private:
    std::vector<std::uint8_t> m_isOpen;
    BitRows m_plain;
    BitSquares m_squares;
};

} // namespace coil
