#pragma once

#include "core/level/level.h"

#include <memory>

namespace coil {

/// The first cell from `from` on whose tiles differ, or else the end. Both maps must have the same size.
Cell firstDifference(std::span<const Tile> one, std::span<const Tile> other, Cell from);

/// What any edit, or any run of edits, did to a level. Its size follows what changed, not the map's.
/// Edits are plain functions on a Level: copy the level, edit it, and make a delta of the two.
class LevelDelta {
public:
    /// The tiles of 32 consecutive cells.
    using Block = std::array<std::uint64_t, 4>;

    LevelDelta(const Level& before, const Level& after);

    bool isEmpty() const { return m_flips.empty() && !m_rest; }
    /// The level must equal `after`.
    void undo(Level& level) const;
    /// The level must equal `before`.
    void redo(Level& level) const;

private:
    /// Consecutive blocks that differ by the same bits, so that one flip serves both ways.
    struct Flip {
        std::uint32_t first;
        std::uint32_t count;
        Block bits;
    };
    /// Both levels, without their tiles.
    struct Rest {
        Level before;
        Level after;
    };

    void turnInto(const Level* rest, Level& level) const;

    std::vector<Flip> m_flips;
    std::shared_ptr<const Rest> m_rest; ///< Null when only tiles changed.
};

} // namespace coil
