#pragma once

#include "app/desktop/render/sprites/sprite.h"
#include "core/edit/pieces.h"
#include "core/level/level_check.h"

namespace coil {

/// What the editor draws over a level's own art.
struct CanvasMarkers {
    std::vector<Cell> cursor;
    std::vector<Piece> picked;
    std::optional<Piece> inspected; ///< If just one is picked. Its route or other end stands out.
    std::vector<Finding> findings;

    /// These, the starts' seats and headings, and all routes. `cellPixels` keeps them large enough to see.
    /// Whatever no longer fits the level is left out.
    Sprites spritesFor(const Level& level, float cellPixels) const;
};

} // namespace coil
