#include "core/surface/free_travel.h"

#include <cstdlib>
#include <limits>

namespace coil {
namespace {

int nearestRepeat(int position, int viewer, int period) {
    if (2 * std::abs(position - viewer) <= period)
        return position;
    return position > viewer ? position - period : position + period;
}

} // namespace

std::optional<Heading> exitOf(const Surface& surface, Place start, Place end) {
    const int pastX = std::max(-end.x, end.x - surface.faceWidth() * kUnitsPerCell);
    const int pastY = std::max(-end.y, end.y - surface.faceHeight() * kUnitsPerCell);
    const Heading edgeX = end.x < 0 ? Heading::West : Heading::East;
    const Heading edgeY = end.y < 0 ? Heading::North : Heading::South;
    if (pastX <= 0)
        return pastY <= 0 ? std::nullopt : std::optional(edgeY);
    if (pastY <= 0)
        return edgeX;
    const std::int64_t lead =
        std::int64_t{pastX} * std::abs(end.y - start.y) - std::int64_t{pastY} * std::abs(end.x - start.x);
    return lead > 0 || (lead == 0 && turned(edgeX, 1) == edgeY) ? edgeX : edgeY;
}

std::optional<Place> ahead(const Surface& surface, Place place, int distance) {
    const Vector2 way = vectorAlong(place.angle, distance);
    Place end{place.x + way.x, place.y + way.y, place.angle, place.face};
    while (const std::optional<Heading> edge = exitOf(surface, place, end)) {
        const std::optional<Place> carried = surface.beyond(end, *edge);
        if (!carried)
            return std::nullopt;
        place = *surface.beyond(place, *edge);
        end = *carried;
    }
    return end;
}

Place seenFrom(const Surface& surface, Place viewer, Place place) {
    if (surface.shape() == Shape::Torus) {
        place.x = nearestRepeat(place.x, viewer.x, surface.faceWidth() * kUnitsPerCell);
        place.y = nearestRepeat(place.y, viewer.y, surface.faceHeight() * kUnitsPerCell);
    }
    if (place.face == viewer.face)
        return place;
    for (const Heading edge : kHeadings)
        if (const Place image = *surface.beyond(place, edge); image.face == viewer.face)
            return image;

    // The faces lie opposite each other, and any of the four between them leads there.
    Place nearest;
    std::int64_t least = std::numeric_limits<std::int64_t>::max();
    for (const Heading edge : kHeadings) {
        const Place image = seenFrom(surface, viewer, *surface.beyond(place, edge));
        if (const std::int64_t square = Vector2{image.x - viewer.x, image.y - viewer.y}.squared();
            square < least) {
            least = square;
            nearest = image;
        }
    }
    return nearest;
}

} // namespace coil
