#include "core/surface/surface.h"

#include "core/surface/cube_faces.h"

namespace coil {
namespace {

struct Crossing {
    std::uint8_t face = 0;
    int quarterTurns = 0;
};

/// Leaving a face along an axis leads to the face that looks along that axis, heading away from the first.
constexpr Crossing crossingOf(const CubeFace& from, Heading edge) {
    const auto* to = std::ranges::find(kCubeFaces, from.along(edge), &CubeFace::normal);
    const auto* onward = std::ranges::find(kHeadings, -from.normal, [to](Heading h) { return to->along(h); });
    return {static_cast<std::uint8_t>(to - kCubeFaces.begin()), turnsBetween(edge, *onward)};
}

constexpr auto kCrossings = [] {
    std::array<std::array<Crossing, 4>, 6> table{};
    for (std::size_t face = 0; face < table.size(); ++face)
        for (const Heading edge : kHeadings)
            table[face][indexOf(edge)] = crossingOf(kCubeFaces[face], edge);
    return table;
}();

} // namespace

Pose Surface::step(Pose from) const {
    const int dx = stepX(from.heading);
    const int dy = stepY(from.heading);
    const auto next = shifted(placeOf(from), dx * kUnitsPerCell, dy * kUnitsPerCell);
    return next ? poseAt(*next) : Pose{kNoCell, from.heading};
}

std::optional<Place> Surface::beyond(Place place, Heading edge) const {
    if (m_shape == Shape::Plane)
        return std::nullopt;
    place.x -= stepX(edge) * m_width * kUnitsPerCell;
    place.y -= stepY(edge) * m_height * kUnitsPerCell;
    if (m_shape == Shape::Torus)
        return place;

    const Crossing crossing = kCrossings[place.face][indexOf(edge)];
    for (int turn = 0; turn < crossing.quarterTurns; ++turn)
        place = {m_width * kUnitsPerCell - place.y, place.x, static_cast<Angle>(place.angle + kQuarterTurn)};
    place.face = crossing.face;
    return place;
}

std::optional<Place> Surface::shifted(Place place, int dx, int dy) const {
    place.x += dx;
    place.y += dy;
    while (const auto edge = edgePassed(place)) {
        const auto carried = beyond(place, *edge);
        if (!carried)
            return std::nullopt;
        place = *carried;
    }
    return place;
}

/// Past a corner, the edge that is overshot further counts, so that no axis of a face is favoured.
std::optional<Heading> Surface::edgePassed(Place place) const {
    const int pastX = std::max(-place.x, place.x - m_width * kUnitsPerCell);
    const int pastY = std::max(-place.y, place.y - m_height * kUnitsPerCell);
    if (pastX <= 0 && pastY <= 0)
        return std::nullopt;
    const Heading edgeX = place.x < 0 ? Heading::West : Heading::East;
    const Heading edgeY = place.y < 0 ? Heading::North : Heading::South;
    if (pastX == pastY)
        return turned(edgeX, 1) == edgeY ? edgeX : edgeY;
    return pastX > pastY ? edgeX : edgeY;
}

MapPoint Surface::mapOrigin(int face) const {
    if (m_shape != Shape::Cube)
        return {};
    const MapPoint slot = kCubeFaces[face].netSlot;
    return {slot.x * m_width, slot.y * m_height};
}

MapPoint Surface::mapPoint(Cell cell) const {
    const FaceCell at = locate(cell);
    const MapPoint origin = mapOrigin(at.face);
    return {origin.x + at.x, origin.y + at.y};
}

Cell Surface::cellOnMap(MapPoint point) const {
    for (int face = 0; face < faceCount(); ++face) {
        const MapPoint origin = mapOrigin(face);
        if (point.x >= origin.x && point.x < origin.x + m_width && point.y >= origin.y &&
            point.y < origin.y + m_height)
            return cellAt(FaceCell{face, point.x - origin.x, point.y - origin.y});
    }
    return kNoCell;
}

} // namespace coil
