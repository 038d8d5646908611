#pragma once

#include "core/surface/geometry.h"

// Free directions and distances in integers. A quarter turn changes no result but for the turn itself, so
// every face of a cube behaves alike.

namespace coil {

/// Fixed-point units along the axes of one face.
struct Vector2 {
    int x = 0;
    int y = 0;

    constexpr Vector2 operator+(Vector2 other) const { return {x + other.x, y + other.y}; }
    constexpr Vector2 operator-(Vector2 other) const { return {x - other.x, y - other.y}; }
    constexpr std::int64_t squared() const { return std::int64_t{x} * x + std::int64_t{y} * y; }
    constexpr bool isShorterThan(int length) const { return squared() < std::int64_t{length} * length; }

    bool operator==(const Vector2&) const = default;
};

/// Positive quarter turns are to the right.
constexpr Vector2 turned(Vector2 vector, int quarterTurns) {
    for (int turn = 0; turn < (quarterTurns & 3); ++turn)
        vector = {-vector.y, vector.x};
    return vector;
}

/// The shorter way round from one angle to another, positive to the right.
constexpr int turnBetween(Angle from, Angle to) {
    return static_cast<std::int16_t>(to - from);
}

/// Rounded down.
int squareRoot(std::int64_t square);
inline int lengthOf(Vector2 vector) {
    return squareRoot(vector.squared());
}
Vector2 vectorAlong(Angle angle, int length);
/// East for a vector without length.
Angle directionOf(Vector2 vector);

} // namespace coil
