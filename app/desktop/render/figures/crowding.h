#pragma once

#include "app/desktop/render/draw_context.h"

namespace coil {

/// How a figure makes room for others of its kind on its tile. They stand in a ring, and step into it as they
/// near each other.
struct Crowding {
    QVector2D shift; ///< In cells, along the axes of its face.
    float scale = 1;
};

Crowding crowdingOf(const Entity& body, const DrawContext& context);

} // namespace coil
