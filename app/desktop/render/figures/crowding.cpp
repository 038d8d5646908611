#include "app/desktop/render/figures/crowding.h"

#include "core/surface/free_travel.h"

#include <numbers>

namespace coil {

Crowding crowdingOf(const Entity& body, const DrawContext& context) {
    const auto headOf = [&context](const Entity& each) {
        return placeOf(headSpot(context.surface(), each, context.time));
    };
    float others = 0;
    float before = 0;
    for (const Entity& other : context.all(Kind::Body)) {
        if (&other == &body || other.figure() != body.figure() || other.trail.empty())
            continue;
        const Vector2 way = wayBetween(context.surface(), headOf(body), headOf(other));
        const float nearness = ramp(QVector2D(way.x, way.y).length() / kUnitsPerCell, 1, 0.2F);
        others += nearness;
        before += &other < &body ? nearness : 0;
    }
    const Spot way{.angle = 2 * std::numbers::pi_v<float> * before / (others + 1)};
    return {-way.forward() * (0.33F * std::min(others, 1.0F) + 0.075F * others), 1 / (1 + 0.07F * others)};
}

} // namespace coil
