#pragma once

#include "core/edit/selection.h"

namespace coil {

/// A rectangle of tiles with the pieces on it, apart from any level.
struct Clip {
    /// A plane without rules. Besides its placed things it has the definitions that they name.
    Level content;
    std::vector<bool> isBlank; ///< For each cell: there was no surface, so pasting leaves it alone.
    MapPoint handle;           ///< The cell of `content` that is pasted under the pointer.

    bool operator==(const Clip&) const = default;
};

/// Takes warps that have both ends inside, and things with as much of their routes as lies inside.
Clip copyArea(const Level& level, const Area& area);
Clip turnedClip(const Clip& clip, Turn turn);
/// What the clip covers with its handle on a cell.
Area areaOf(const Clip& clip, Cell at);
/// Replaces all that it covers. Returns a line for each piece that was left out, and why.
std::vector<std::string> paste(Level& level, const Clip& clip, Cell at);

/// For the system's clipboard: a level file, which a person can read.
std::string textOf(const Clip& clip);
/// Also takes any level file, or bare rows of map characters. Throws Refusal.
Clip parseClip(std::string_view text);

} // namespace coil
