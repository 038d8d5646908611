#include "core/edit/cell_mapping.h"

#include "core/edit/pieces.h"
#include "core/edit/things.h"

namespace coil {
namespace {

// By FlipOrTurn.
constexpr std::array kEasts{Heading::West, Heading::East, Heading::South, Heading::North};
constexpr std::array kSouths{Heading::South, Heading::North, Heading::West, Heading::East};

} // namespace

CellMapping::CellMapping(const Surface& from, const Surface& onto)
    : m_onto(onto), m_targets(from.cellCount()), m_isCovered(onto.cellCount()) {}

void CellMapping::send(Pose from, Pose to, bool isMirrored) {
    if (from.cell == kNoCell || to.cell == kNoCell || m_targets[from.cell].cell != kNoCell ||
        m_isCovered[to.cell])
        return;
    const std::int8_t sense = isMirrored ? -1 : 1;
    m_targets[from.cell] = {to.cell, turned(to.heading, -sense * indexOf(from.heading)), sense};
    m_isCovered[to.cell] = true;
}

std::vector<Cell> CellMapping::covered() const {
    std::vector<Cell> cells;
    for (const Target target : m_targets)
        if (target.cell != kNoCell)
            cells.push_back(target.cell);
    return cells;
}

std::vector<std::string> CellMapping::apply(Level& level) const {
    const auto carry = [this](Pose pose) {
        const Target target = m_targets[pose.cell];
        return Pose{target.cell, turned(target.east, target.sense * indexOf(pose.heading))};
    };
    std::vector tiles(m_onto.cellCount(), Tile::Floor);
    for (Cell cell = 0; cell < std::ssize(m_targets); ++cell)
        if (const Tile tile = level.tiles[cell]; m_targets[cell].cell != kNoCell)
            tiles[m_targets[cell].cell] =
                isOneWay(tile) ? oneWayTile(carry({cell, arrowOf(tile)}).heading) : tile;
    level.tiles = std::move(tiles);
    return relocatePieces(level, m_onto, carry);
}

std::vector<std::string> CellMapping::applyWhole(Level& level) const {
    std::vector<std::string> lost = apply(level);
    std::ranges::move(dropThingsWithUnknownNames(level), std::back_inserter(lost));
    return lost;
}

TurnedRectangle::TurnedRectangle(int width, int height, FlipOrTurn turn)
    : m_size{width, height},
      m_east(kEasts[static_cast<int>(turn)]),
      m_south(kSouths[static_cast<int>(turn)]) {}

MapPoint TurnedRectangle::size() const {
    const MapPoint diagonal = vector(m_size);
    return {std::abs(diagonal.x), std::abs(diagonal.y)};
}

MapPoint TurnedRectangle::vector(MapPoint vector) const {
    return {stepX(m_east) * vector.x + stepX(m_south) * vector.y,
            stepY(m_east) * vector.x + stepY(m_south) * vector.y};
}

MapPoint TurnedRectangle::point(MapPoint point) const {
    const MapPoint corner = vector({m_size.x - 1, m_size.y - 1});
    const MapPoint moved = vector(point);
    return {moved.x - std::min(corner.x, 0), moved.y - std::min(corner.y, 0)};
}

} // namespace coil
