#include "core/edit/resize.h"

#include "core/base/refusal.h"
#include "core/edit/cell_mapping.h"
#include "core/level/surface_text.h"
#include "core/surface/cube_faces.h"

namespace coil {
namespace {

Surface withMapOf(const Surface& surface, Shape shape) {
    const int width = surface.mapWidth();
    const int height = surface.mapHeight();
    if (shape != Shape::Cube)
        return checkedSurface(shape, width, height);
    if (3 * width != 4 * height)
        throw Refusal("a cube's map is a net, 4 faces wide and 3 high, but this one is " +
                      std::to_string(width) + 'x' + std::to_string(height));
    return checkedSurface(shape, width / 4, height / 3);
}

/// Where the top left of an old face lies on the new one. It is worked out along the axes of the cube's
/// space, so that what met over an edge still does.
MapPoint offsetOn(int face, MapPoint growth, Alignment across, Alignment down) {
    const auto along = [&](Axis axis, int cells) {
        const Alignment kept = axis.x != 0 ? across : axis.y != 0 ? down : Alignment::Middle;
        const int before = cells * static_cast<int>(kept) / 2;
        return axis.x - axis.y - axis.z > 0 ? before : cells - before;
    };
    return {along(kCubeFaces[face].east, growth.x), along(kCubeFaces[face].south, growth.y)};
}

/// Draws each wall on the rim of what was a face of `side` cells on to the face's new edge.
void carryWallsToEdges(Level& level, int face, MapPoint offset, int side) {
    const Surface& cube = level.surface;
    for (int y = 0; y < cube.faceHeight(); ++y) {
        for (int x = 0; x < cube.faceWidth(); ++x) {
            const FaceCell nearest{face, std::clamp(x, offset.x, offset.x + side - 1),
                                   std::clamp(y, offset.y, offset.y + side - 1)};
            if (const Tile tile = level.tiles[cube.cellAt(nearest)];
                !isWalkable(tile) && (nearest.x != x || nearest.y != y))
                level.tiles[cube.cellAt(FaceCell{face, x, y})] = plainOf(tile);
        }
    }
}

} // namespace

std::vector<std::string> resize(Level& level, const Surface& surface, Alignment across, Alignment down) {
    const Surface from = level.surface;
    const Surface onto = checkedSurface(surface.shape(), surface.faceWidth(), surface.faceHeight());
    const MapPoint growth{onto.faceWidth() - from.faceWidth(), onto.faceHeight() - from.faceHeight()};
    const int faces = std::min(from.faceCount(), onto.faceCount());
    CellMapping mapping(from, onto);
    for (int face = 0; face < faces; ++face) {
        const auto [right, lower] = offsetOn(face, growth, across, down);
        for (int y = std::max(0, -lower); y < std::min(from.faceHeight(), onto.faceHeight() - lower); ++y)
            for (int x = std::max(0, -right); x < std::min(from.faceWidth(), onto.faceWidth() - right); ++x)
                mapping.send({from.cellAt(FaceCell{face, x, y})},
                             {onto.cellAt(FaceCell{face, x + right, y + lower})});
    }
    std::vector<std::string> lost = mapping.applyWhole(level);
    if (faces > 1 && growth.x > 0)
        for (int face = 0; face < faces; ++face)
            carryWallsToEdges(level, face, offsetOn(face, growth, across, down), from.faceWidth());
    return lost;
}

std::vector<std::string> reshape(Level& level, Shape shape) {
    const Surface from = level.surface;
    if (from.shape() == shape)
        return {};
    const Surface onto = withMapOf(from, shape);
    CellMapping mapping(from, onto);
    for (int y = 0; y < from.mapHeight(); ++y)
        for (int x = 0; x < from.mapWidth(); ++x)
            mapping.send({from.cellOnMap({x, y})}, {onto.cellOnMap({x, y})});
    return mapping.applyWhole(level);
}

} // namespace coil
