#include "app/desktop/render/sprites/motion.h"

#include "core/scene/actor.h"

#include <algorithm>
#include <numbers>

namespace coil {
namespace {

constexpr float kRadiansPerAngle = std::numbers::pi_v<float> / (2 * kQuarterTurn);
/// The time that is drawn may lie a little before a move that the last tick has already made.
constexpr double kEarliestPhase = -0.4;
/// The share of a move in which the head turns to its new direction.
constexpr float kTurningPhase = 0.55F;

/// Null before the oldest node that is still known.
const Node* nodeAt(const Entity& body, Trail::Serial serial) {
    if (serial >= body.trail.tailSerial())
        return &body.trail.at(serial);
    return serial == body.trail.tailSerial() - 1 && body.lastTail ? &*body.lastTail : nullptr;
}

/// The two nodes that a fractional serial lies between.
struct Stretch {
    const Node* last; ///< Null if there is none, or a warp lies between them.
    const Node& next;
    float behind; ///< From 0 at `next` to 1 at `last`.
};

Stretch stretchAt(const Entity& body, double serial) {
    const auto whole = std::min(static_cast<Trail::Serial>(std::ceil(serial)), body.trail.headSerial());
    const Node* next = nodeAt(body, whole);
    if (!next)
        return {nullptr, body.trail.tail(), 0};
    return {next->warped ? nullptr : nodeAt(body, whole - 1), *next, static_cast<float>(whole - serial)};
}

/// The place of `node` in the coordinates of the face that `next` lies on.
Place seenFrom(const Surface& surface, const Node& node, const Node& next) {
    const auto distance = [&next](Place place) {
        return place.face == next.place.face
                   ? std::abs(place.x - next.place.x) + std::abs(place.y - next.place.y)
                   : std::numeric_limits<int>::max();
    };
    Place nearest = node.place;
    if (distance(nearest) > kUnitsPerCell)
        for (const Heading edge : kHeadings)
            if (const auto carried = surface.beyond(node.place, edge);
                carried && distance(*carried) < distance(nearest))
                nearest = *carried;
    return nearest;
}

} // namespace

Spot spotOf(Place place) {
    return {place.face, QVector2D(place.x, place.y) / kUnitsPerCell, place.angle * kRadiansPerAngle};
}

Place placeOf(const Spot& spot) {
    return {qRound(spot.at.x() * kUnitsPerCell), qRound(spot.at.y() * kUnitsPerCell),
            static_cast<Angle>(qRound(spot.angle / kRadiansPerAngle)), static_cast<std::uint8_t>(spot.face)};
}

Spot spotOfActor(const Surface& surface, const Entity& actor, double time) {
    return spotOf(placeAt(surface, actor, static_cast<Instant>(time * kInstantsPerTick)));
}

BodyExtent extentOf(const Entity& body, double time) {
    double behind = 0;
    if (body.movedAt != 0 && body[Field::Period] > 0 && !body.isDying())
        behind = 1 - std::clamp((time * kInstantsPerTick - body.movedAt) / body[Field::Period],
                                kEarliestPhase, 1.0);
    const double tail = body.trail.tailSerial() - (body.lastTail ? behind : 0);
    return {tail, std::max(tail, body.trail.headSerial() - behind)};
}

Heading exitHeading(const Surface& surface, const Node& node, const Node& next) {
    if (next.warped || node.place.face == next.place.face)
        return nearestHeading(next.place.angle);
    const Pose arrival = surface.poseAt(next.place);
    return opposite(surface.step({arrival.cell, opposite(arrival.heading)}).heading);
}

Spot spotAlong(const Surface& surface, const Entity& body, double serial) {
    const auto [last, next, behind] = stretchAt(body, serial);
    if (!last)
        return spotOf(next.place);
    const Place from = seenFrom(surface, *last, next);
    const int dx = qRound((from.x - next.place.x) * behind);
    const int dy = qRound((from.y - next.place.y) * behind);
    return spotOf(surface.shifted(next.place, dx, dy).value_or(next.place));
}

Spot headSpot(const Surface& surface, const Entity& body, double time) {
    const double head = extentOf(body, time).head;
    Spot spot = spotAlong(surface, body, head);
    if (const auto [last, next, behind] = stretchAt(body, head); last) {
        const auto turn = static_cast<std::int16_t>(next.place.angle - seenFrom(surface, *last, next).angle);
        const float unturned = 1 - std::min((1 - behind) / kTurningPhase, 1.0F);
        spot.angle -= turn * kRadiansPerAngle * unturned * unturned;
    }
    return spot;
}

} // namespace coil
