#include "core/search/sight.h"

#include <algorithm>
#include <cstdlib>

namespace coil {
namespace {

/// Beyond this a line could only go round again.
int usefulRange(const Surface& surface, int range) {
    return std::min(range, surface.mapWidth() + surface.mapHeight());
}

/// A step that keeps the pose's heading pointing along the line's first axis.
Pose sidestep(const Surface& surface, Pose pose, int quarterTurns) {
    if (pose.cell == kNoCell)
        return pose;
    const Pose next = surface.step({pose.cell, turned(pose.heading, quarterTurns)});
    return {next.cell, turned(next.heading, -quarterTurns)};
}

/// The cell that is seen at an offset on the unfolded surface, or kNoCell.
Cell cellSeenAt(const Terrain& terrain, Cell from, int dx, int dy, int range) {
    if (dx * dx + dy * dy > range * range)
        return kNoCell;
    const Surface& surface = terrain.surface();
    Pose pose{from, dx < 0 ? Heading::West : Heading::East};
    const int across = turnsBetween(pose.heading, dy < 0 ? Heading::North : Heading::South);
    const int columns = std::abs(dx);
    const int rows = std::abs(dy);
    for (int column = 0, row = 0; column < columns || row < rows;) {
        if (column + row > 0 && !terrain.isFloor(pose.cell))
            return kNoCell;
        // Negative when the line leaves this cell's column first, positive for its row, zero at a corner.
        const int order = (2 * column + 1) * rows - (2 * row + 1) * columns;
        if (order == 0) {
            const Pose ahead = sidestep(surface, pose, 0);
            const Pose aside = sidestep(surface, pose, across);
            pose = sidestep(surface, ahead, across);
            if (pose != sidestep(surface, aside, 0) ||
                !(terrain.isFloor(ahead.cell) || terrain.isFloor(aside.cell)))
                return kNoCell;
        } else {
            pose = sidestep(surface, pose, order < 0 ? 0 : across);
        }
        column += order <= 0;
        row += order >= 0;
    }
    return pose.cell;
}

} // namespace

/// The unfolded surface is a grid of faces. The target may lie in any of them, on a cube in any rotation.
bool canSee(const Terrain& terrain, Cell from, Cell to, int range) {
    const Surface& surface = terrain.surface();
    const int width = surface.faceWidth();
    const int height = surface.faceHeight();
    range = usefulRange(surface, range);
    const FaceCell eye = surface.locate(from);
    FaceCell image = surface.locate(to);
    const auto firstInRange = [range](int offset, int period) {
        return offset - (offset + range + period) / period * period;
    };
    for (int turn = 0; turn < (surface.shape() == Shape::Cube ? 4 : 1); ++turn) {
        for (int dy = firstInRange(image.y - eye.y, height); dy <= range; dy += height)
            for (int dx = firstInRange(image.x - eye.x, width); dx <= range; dx += width)
                if (cellSeenAt(terrain, from, dx, dy, range) == to)
                    return true;
        image = {image.face, width - 1 - image.y, image.x};
    }
    return false;
}

void listVisible(const Terrain& terrain, Cell from, int range, std::vector<Cell>& visible) {
    range = usefulRange(terrain.surface(), range);
    visible.clear();
    for (int dy = -range; dy <= range; ++dy)
        for (int dx = -range; dx <= range; ++dx)
            if (const Cell cell = cellSeenAt(terrain, from, dx, dy, range); cell != kNoCell)
                visible.push_back(cell);
    std::ranges::sort(visible);
    visible.erase(std::ranges::unique(visible).begin(), visible.end());
}

} // namespace coil
