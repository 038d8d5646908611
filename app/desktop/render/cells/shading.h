#pragma once

#include "core/edit/unrolled_surface.h"

#include <QQuick3DTextureData>

namespace coil {

/// What is laid over the cells of a map, as the texture that `resources/shaders/shading.glsl` reads.
class Shading : public QQuick3DTextureData {
public:
    /// A list by cell is left out unless it has the surface's number of them.
    struct Layers {
        std::optional<Area> selection;
        std::vector<std::uint8_t> heat;  ///< By cell, as a HeatMap glows.
        std::vector<std::uint8_t> light; ///< By cell. The rest of the map is darkened.
        std::vector<Cell> watched;       ///< By monsters.
    };

    Shading() { setFormat(RGBA8); }

    /// Returns false if there is nothing to see.
    bool show(const Surface& surface, const Layers& layers);
};

} // namespace coil
