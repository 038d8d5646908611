#pragma once

#include "core/edit/unrolled_surface.h"

namespace coil {

/// Where the mouse is on a level.
struct Pointer {
    Cell cell = kNoCell;
    std::optional<MapPoint> onMap; ///< Not on a folded cube. It may lie off the map.
    bool isConstrained = false;    ///< Shapes keep to squares, and lines to eighths of a turn.

    /// The way from a cell to here, as the view shows it. Nothing while it is beside the 3D cube.
    std::optional<Drag> dragFrom(const Surface& surface, Cell from) const {
        if (onMap)
            return dragOnMap(surface, from, *onMap);
        return cell == kNoCell ? std::nullopt : std::optional(dragBetween(surface, from, cell));
    }

    bool operator==(const Pointer&) const = default;
};

} // namespace coil
