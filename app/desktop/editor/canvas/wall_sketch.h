#pragma once

#include "core/level/level.h"

#include <QQuick3DTextureData>

namespace coil {

/// A level's tiles as one byte a cell, for `resources/shaders/sketch.glsl`: 255 where they block the way, and
/// a shade for floor that does something.
class WallSketch : public QQuick3DTextureData {
public:
    WallSketch() { setFormat(R8); }

    void show(const Level& level);

private:
    std::vector<Tile> m_tiles; ///< That it shows.
};

} // namespace coil
