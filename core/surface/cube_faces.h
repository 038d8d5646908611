#pragma once

#include "core/surface/geometry.h"

namespace coil {

/// A unit vector along an axis of the cube's space: x to the right, y up, z out of the front face.
struct Axis {
    int x = 0;
    int y = 0;
    int z = 0;

    constexpr Axis operator-() const { return {-x, -y, -z}; }
    bool operator==(const Axis&) const = default;
};

/// How a face lies in space and in the net. Everything about the cube's edges is derived from this.
struct CubeFace {
    Axis normal;
    Axis east;
    Axis south;
    MapPoint netSlot; ///< In whole faces.

    constexpr Axis along(Heading heading) const {
        return std::array{east, south, -east, -south}[indexOf(heading)];
    }
};

inline constexpr std::array<CubeFace, 6> kCubeFaces{{
    {{0, 0, 1}, {1, 0, 0}, {0, -1, 0}, {1, 1}},   // front
    {{1, 0, 0}, {0, 0, -1}, {0, -1, 0}, {2, 1}},  // right
    {{0, 0, -1}, {-1, 0, 0}, {0, -1, 0}, {3, 1}}, // back
    {{-1, 0, 0}, {0, 0, 1}, {0, -1, 0}, {0, 1}},  // left
    {{0, 1, 0}, {1, 0, 0}, {0, 0, 1}, {1, 0}},    // top
    {{0, -1, 0}, {1, 0, 0}, {0, 0, -1}, {1, 2}},  // bottom
}};

} // namespace coil
