#include "core/edit/resize.h"

#include "core/base/refusal.h"
#include "core/edit/cell_mapping.h"
#include "core/level/surface_text.h"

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

} // namespace

std::vector<std::string> resize(Level& level, const Surface& surface, Alignment across, Alignment down) {
    const Surface from = level.surface;
    const Surface onto = checkedSurface(surface.shape(), surface.faceWidth(), surface.faceHeight());
    const int right = (onto.faceWidth() - from.faceWidth()) * static_cast<int>(across) / 2;
    const int lower = (onto.faceHeight() - from.faceHeight()) * static_cast<int>(down) / 2;
    CellMapping mapping(from, onto);
    for (int face = 0; face < std::min(from.faceCount(), onto.faceCount()); ++face)
        for (int y = std::max(0, -lower); y < std::min(from.faceHeight(), onto.faceHeight() - lower); ++y)
            for (int x = std::max(0, -right); x < std::min(from.faceWidth(), onto.faceWidth() - right); ++x)
                mapping.send({from.cellAt(FaceCell{face, x, y})},
                             {onto.cellAt(FaceCell{face, x + right, y + lower})});
    return mapping.applyWhole(level);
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
