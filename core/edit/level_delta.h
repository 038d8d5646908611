#pragma once

#include "core/level/level.h"

#include <memory>

namespace coil {

/// What any edit, or any run of edits, did to a level. Its size follows what changed, not the map's.
/// Edits are plain functions on a Level: copy the level, edit it, and make a delta of the two.
class LevelDelta {
public:
    LevelDelta(const Level& before, const Level& after);

    bool isEmpty() const { return m_flips.empty() && !m_rest; }
    /// The level must equal `after`.
    void undo(Level& level) const;
    /// The level must equal `before`.
    void redo(Level& level) const;

private:
    /// Consecutive cells whose tiles differ by the same bits, so that one flip serves both ways.
    struct Flip {
        Cell first;
        std::uint32_t count : 24;
        std::uint32_t bits : 8;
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
