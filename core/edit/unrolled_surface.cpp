#include "core/edit/unrolled_surface.h"

#include <limits>

namespace coil {
namespace {

/// Every face shows within this many faces of the anchor's.
constexpr int kReach = 2;

int floorDivided(int number, int divisor) {
    return (number < 0 ? number - divisor + 1 : number) / divisor;
}

/// Hands a place on from face to face. Its angle keeps track of where the unrolled east points.
std::optional<Place> carried(const Surface& surface, std::optional<Place> place, Heading forward, int faces) {
    const Heading heading = faces < 0 ? opposite(forward) : forward;
    for (int left = std::abs(faces); left > 0 && place; --left)
        place = surface.beyond(*place, turned(heading, place->angle / kQuarterTurn));
    return place;
}

/// True if four faces meet at a corner, so that either way round it leads to the same place.
bool hasFlatCorners(const Surface& surface) {
    return carried(surface, carried(surface, Place{}, Heading::East, 1), Heading::South, 1) ==
           carried(surface, carried(surface, Place{}, Heading::South, 1), Heading::East, 1);
}

} // namespace

UnrolledSurface::UnrolledSurface(const Surface& surface, Cell anchor)
    : m_surface(surface), m_anchor(surface.locate(anchor)), m_hasFlatCorners(hasFlatCorners(surface)) {}

Pose UnrolledSurface::atFar(int x, int y) const {
    const int across = floorDivided(x, m_surface.faceWidth());
    const int down = floorDivided(y, m_surface.faceHeight());
    if (across != 0 && down != 0 && !m_hasFlatCorners)
        return {};
    const Place centre{x * kUnitsPerCell + kUnitsPerCell / 2, y * kUnitsPerCell + kUnitsPerCell / 2, 0,
                       static_cast<std::uint8_t>(m_anchor.face)};
    const auto place =
        carried(m_surface, carried(m_surface, centre, Heading::East, across), Heading::South, down);
    return place ? m_surface.poseAt(*place) : Pose{};
}

MapPoint UnrolledSurface::pointOf(Cell cell) const {
    const FaceCell target = m_surface.locate(cell);
    MapPoint nearest;
    int least = std::numeric_limits<int>::max();
    for (int down = -kReach; down <= kReach; ++down) {
        for (int across = -kReach; across <= kReach; ++across) {
            const MapPoint corner{across * m_surface.faceWidth() - m_anchor.x,
                                  down * m_surface.faceHeight() - m_anchor.y};
            const Pose there = at(corner);
            if (there.cell == kNoCell || m_surface.locate(there.cell).face != target.face)
                continue;
            const auto along = [&target, from = m_surface.locate(there.cell)](Heading heading) {
                return (target.x - from.x) * stepX(heading) + (target.y - from.y) * stepY(heading);
            };
            const MapPoint point{corner.x + along(there.heading), corner.y + along(turned(there.heading, 1))};
            if (const int distance = point.x * point.x + point.y * point.y; distance < least) {
                least = distance;
                nearest = point;
            }
        }
    }
    return nearest;
}

Drag dragBetween(const Surface& surface, Cell from, Cell to) {
    return {from, UnrolledSurface(surface, from).pointOf(to)};
}

Drag dragOnMap(const Surface& surface, Cell from, MapPoint to) {
    const MapPoint origin = surface.mapPoint(from);
    const MapPoint by{to.x - origin.x, to.y - origin.y};
    const Cell target = surface.cellOnMap(to);
    if (target == kNoCell || UnrolledSurface(surface, from).at(by).cell == target)
        return {from, by};
    return dragBetween(surface, from, target);
}

Area areaOf(Drag drag) {
    return {drag.from,
            {std::min(drag.by.x, 0), std::min(drag.by.y, 0)},
            {std::max(drag.by.x, 0), std::max(drag.by.y, 0)}};
}

Area wholeMap(const Surface& surface) {
    const MapPoint origin = surface.mapPoint(0);
    return {
        0, {-origin.x, -origin.y}, {surface.mapWidth() - 1 - origin.x, surface.mapHeight() - 1 - origin.y}};
}

bool hasBlanks(const Surface& surface, const Area& area) {
    const UnrolledSurface unrolled(surface, area.anchor);
    const std::array corners{area.first, area.last, MapPoint{area.first.x, area.last.y},
                             MapPoint{area.last.x, area.first.y}};
    return std::ranges::any_of(corners,
                               [&unrolled](MapPoint corner) { return unrolled.at(corner).cell == kNoCell; });
}

} // namespace coil
