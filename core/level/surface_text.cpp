#include "core/level/surface_text.h"

#include "core/base/refusal.h"
#include "core/base/wording.h"

#include <algorithm>

namespace coil {

Shape parseShape(std::string_view text) {
    const std::string_view name = text.substr(0, text.find(':'));
    const auto* found = std::ranges::find(kShapeNames, canonicalName(name));
    if (found == kShapeNames.end())
        throw Refusal(unknownName("surface", name, kShapeNames));
    return static_cast<Shape>(found - kShapeNames.begin());
}

Surface parseSurface(std::string_view text) {
    const Shape shape = parseShape(text);
    const std::string_view size = text.substr(text.find(':') + 1);
    const std::size_t by = size.find_first_of("xX");
    const auto width = parseInteger<int>(trimmed(size.substr(0, by)));
    const auto height = parseInteger<int>(trimmed(size.substr(by + 1)));
    if (!width || !height || (shape == Shape::Cube ? width != height : by == std::string_view::npos))
        throw Refusal(inQuotes(text) + " needs a size, as in " + std::string(nameOf(shape)) +
                      (shape == Shape::Cube ? ":24" : ":30x20"));
    return checkedSurface(shape, *width, *height);
}

std::string textOf(const Surface& surface) {
    return std::string(nameOf(surface.shape())) + ':' + std::to_string(surface.faceWidth()) +
           (surface.shape() == Shape::Cube ? "" : 'x' + std::to_string(surface.faceHeight()));
}

Surface checkedSurface(Shape shape, int width, int height) {
    const Surface surface = shape == Shape::Cube    ? Surface::cube(width)
                            : shape == Shape::Torus ? Surface::torus(width, height)
                                                    : Surface::plane(width, height);
    const int least = shape == Shape::Cube ? kMinCubeSide : shape == Shape::Torus ? kMinTorusSide : 1;
    const int most = shape == Shape::Cube ? kMaxCubeSide : kMaxFlatSide;
    if (std::min(width, height) < least || std::max(width, height) > most)
        throw Refusal(textOf(surface) + " is beyond the limits: each side takes " + std::to_string(least) +
                      " to " + std::to_string(most) + " cells");
    if (surface.cellCount() < kMinPlaneCells)
        throw Refusal(textOf(surface) + " leaves no room to move");
    return surface;
}

Cell checkedCell(const Surface& surface, MapPoint point) {
    const Cell cell = surface.cellOnMap(point);
    if (cell == kNoCell)
        throw Refusal(textOf(point) + " is not a cell of the map, which runs from [0, 0] to " +
                      textOf(MapPoint{surface.mapWidth() - 1, surface.mapHeight() - 1}));
    return cell;
}

} // namespace coil
