#include "core/search/sight.h"

#include "core/surface/vector.h"

#include <algorithm>
#include <cstdlib>

namespace coil {
namespace {

/// Beyond this a line could only go round again.
int usefulRange(const Surface& surface, int range) {
    return std::min(range, surface.mapWidth() + surface.mapHeight());
}

/// A pose that knows its coordinates, so that steps within a face need no division.
struct Cursor {
    Cell cell = kNoCell;
    int x = 0;
    int y = 0;
    Heading heading = Heading::East;

    bool operator==(const Cursor&) const = default;
};

Cursor cursorAt(const Surface& surface, Pose pose) {
    if (pose.cell == kNoCell)
        return {};
    const FaceCell at = surface.locate(pose.cell);
    return {pose.cell, at.x, at.y, pose.heading};
}

/// A step that keeps the cursor's heading pointing along the line's first axis.
Cursor sidestep(const Surface& surface, Cursor from, int quarterTurns) {
    if (from.cell == kNoCell)
        return from;
    const Heading heading = turned(from.heading, quarterTurns);
    const int x = from.x + stepX(heading);
    const int y = from.y + stepY(heading);
    if (surface.isOnFace(x, y))
        return {from.cell + stepX(heading) + stepY(heading) * surface.faceWidth(), x, y, from.heading};
    const Pose next = surface.step({from.cell, heading});
    return cursorAt(surface, {next.cell, turned(next.heading, -quarterTurns)});
}

bool isClear(const TileMap& map, const Cursor& cursor) {
    return cursor.cell != kNoCell && !isOpaque(map.tiles[cursor.cell]);
}

/// Half a degree to spare keeps both diagonals within a cone of 90.
bool isWithin(Cone cone, int dx, int dy) {
    if (cone.degrees >= Cone::kAllRound || (dx == 0 && dy == 0))
        return true;
    const Vector2 offset = turned(Vector2{dx, dy}, -indexOf(cone.facing));
    const int turn = directionOf({offset.x * kUnitsPerCell, std::abs(offset.y) * kUnitsPerCell});
    return turn * 180 <= (cone.degrees + 1) * kQuarterTurn;
}

/// The cell that is seen at an offset on the unfolded surface, or kNoCell.
Cursor seenAt(const TileMap& map, Cursor eye, int dx, int dy, int range) {
    if (dx * dx + dy * dy > range * range)
        return {};
    const Surface& surface = map.surface;
    eye.heading = dx < 0 ? Heading::West : Heading::East;
    const int across = turnsBetween(eye.heading, dy < 0 ? Heading::North : Heading::South);
    const int columns = std::abs(dx);
    const int rows = std::abs(dy);
    for (int column = 0, row = 0; column < columns || row < rows;) {
        if (column + row > 0 && !isClear(map, eye))
            return {};
        // Negative when the line leaves this cell's column first, positive for its row, zero at a corner.
        const int order = (2 * column + 1) * rows - (2 * row + 1) * columns;
        if (order == 0) {
            const Cursor ahead = sidestep(surface, eye, 0);
            const Cursor aside = sidestep(surface, eye, across);
            eye = sidestep(surface, ahead, across);
            if (eye != sidestep(surface, aside, 0) || !(isClear(map, ahead) || isClear(map, aside)))
                return {};
        } else {
            eye = sidestep(surface, eye, order < 0 ? 0 : across);
        }
        column += order <= 0;
        row += order >= 0;
    }
    return eye;
}

/// Calls `visit(Cursor, squaredDistance)` for each line of sight. Several may end on one cell.
template <class Visit>
void forEachSeen(const TileMap& map, Cell from, int range, Cone cone, Visit visit) {
    range = usefulRange(map.surface, range);
    const Cursor eye = cursorAt(map.surface, {from});
    for (int dy = -range; dy <= range; ++dy)
        for (int dx = -range; dx <= range; ++dx)
            if (const Cursor seen = isWithin(cone, dx, dy) ? seenAt(map, eye, dx, dy, range) : Cursor{};
                seen.cell != kNoCell)
                visit(seen, dx * dx + dy * dy);
}

void keepNearest(std::vector<SeenCell>& glimpses) {
    std::ranges::sort(glimpses);
    glimpses.erase(std::ranges::unique(glimpses, {}, &SeenCell::cell).begin(), glimpses.end());
}

} // namespace

/// The unfolded surface is a grid of faces. The target may lie in any of them, on a cube in any rotation.
bool canSee(const TileMap& map, Cell from, Cell to, int range, Cone cone) {
    const Surface& surface = map.surface;
    const int width = surface.faceWidth();
    const int height = surface.faceHeight();
    range = usefulRange(surface, range);
    const Cursor eye = cursorAt(surface, {from});
    FaceCell image = surface.locate(to);
    const auto firstInRange = [range](int offset, int period) {
        return offset - (offset + range + period) / period * period;
    };
    for (int turn = 0; turn < (surface.shape() == Shape::Cube ? 4 : 1); ++turn) {
        for (int dy = firstInRange(image.y - eye.y, height); dy <= range; dy += height)
            for (int dx = firstInRange(image.x - eye.x, width); dx <= range; dx += width)
                if (seenAt(map, eye, dx, dy, range).cell == to && isWithin(cone, dx, dy))
                    return true;
        image = {image.face, width - 1 - image.y, image.x};
    }
    return false;
}

void listVisible(const TileMap& map, Cell from, int range, std::vector<SeenCell>& visible, Cone cone) {
    visible.clear();
    forEachSeen(map, from, range, cone, [&visible](const Cursor& seen, int squaredDistance) {
        visible.push_back({seen.cell, squaredDistance});
    });
    keepNearest(visible);
}

void listLit(const TileMap& map, Cell from, int range, std::vector<SeenCell>& lit) {
    lit.clear();
    forEachSeen(map, from, range, {}, [&](const Cursor& seen, int squaredDistance) {
        lit.push_back({seen.cell, squaredDistance});
        for (int side = 0; side < 4 && isClear(map, seen); ++side) {
            const Cursor beside = sidestep(map.surface, seen, side);
            for (const Cursor& near : {beside, sidestep(map.surface, beside, side + 1)})
                if (near.cell != kNoCell && !isClear(map, near))
                    lit.push_back({near.cell, squaredDistance});
        }
    });
    keepNearest(lit);
}

} // namespace coil
