#pragma once

#include "core/surface/surface.h"

namespace coil::replay {

/// How a step differs from the one before: by a turn, and then by what the turn does not explain.
struct Veer {
    std::int16_t turn = 0; ///< An Angle, to the right.
    std::int16_t x = 0;    ///< Fixed-point units.
    std::int16_t y = 0;

    bool operator==(const Veer&) const = default;
};
/// Ahead, left and right, in the order of Way.
inline constexpr Veer kPlainVeers[]{{0}, {-kQuarterTurn}, {kQuarterTurn}};

/// How something last moved, from which its next move is predicted.
struct LastStep {
    std::int32_t dx = 0; ///< The last step, as the face that it ended on sees it.
    std::int32_t dy = 0;
    std::int16_t turn = 0; ///< Of the last Veer that was spelt out.
    bool trims = false;    ///< The tail followed.

    /// Takes a step. Empty, and without effect, if it would be too long or leave the surface.
    std::optional<Place> step(const Surface& surface, Place from, Veer veer);
    /// The same for a step straight ahead that stays on its face, as most do. Otherwise false.
    bool stepWithinFace(const Surface& surface, Place& place) const {
        const Place to{place.x + dx, place.y + dy, place.angle, place.face};
        const bool isWithin = to.x >= 0 && to.x <= surface.faceWidth() * kUnitsPerCell && to.y >= 0 &&
                              to.y <= surface.faceHeight() * kUnitsPerCell;
        place = isWithin ? to : place;
        return isWithin;
    }
    /// What makes step() lead from one place to another, if anything does.
    std::optional<Veer> veerBetween(const Surface& surface, Place from, Place to) const;
    /// Keeps the stride's length through a jump.
    void jump(Place from, Place to);
};

} // namespace coil::replay
