#pragma once

#include "core/edit/selection.h"

namespace coil {

/// A rectangle of tiles with the pieces on it, apart from any level.
struct CopiedArea {
    /// A plane without rules. Besides its placed things it has the definitions that they name.
    Level content;
    std::vector<bool> isBlank; ///< For each cell: there was no surface, so pasting leaves it alone.
    MapPoint handle;           ///< The cell of `content` that is pasted under the pointer.

    bool operator==(const CopiedArea&) const = default;
};

/// Takes warps that have both ends inside, and things with as much of their routes as lies inside.
CopiedArea copyArea(const Level& level, const Area& area);
CopiedArea turnedCopy(const CopiedArea& copied, FlipOrTurn turn);
/// What the copy covers with its handle on a cell.
Area areaOf(const CopiedArea& copied, Cell at);
/// Replaces all that it covers. Returns a line for each piece that was left out, and why.
std::vector<std::string> paste(Level& level, const CopiedArea& copied, Cell at);

/// For the system's clipboard: a level file, which a person can read.
std::string textOf(const CopiedArea& copied);
/// Also takes any level file, or bare rows of map characters. Throws Refusal.
CopiedArea parseCopiedArea(std::string_view text);

} // namespace coil
