#include "app/formats/tiled/object.h"

#include <QtMath>

#include <numbers>
#include <numeric>

namespace coil::tiled {
namespace {

constexpr int kEllipseCorners = 64;

/// XML lists a template's one tileset and object as a map's would be.
std::vector<Element> partsOf(const Element& root, const char* single, const char* list) {
    return root.children(root.has(single) ? single : list, single);
}

/// Pixels from the object's own position, before it is rotated. Empty for a point.
std::vector<QPointF> outlineOf(const Element& element, const Tileset* tileset) {
    std::vector<QPointF> outline;
    for (const Element& point : element.children(element.has("polygon") ? "polygon" : "polyline", "point"))
        outline.emplace_back(point.number("x"), point.number("y"));
    const QPointF standard = tileset ? tileset->tileSize : QPointF();
    const QPointF size(element.number("width", standard.x()), element.number("height", standard.y()));
    if (!outline.empty() || size.isNull())
        return outline;

    const QPointF anchor = tileset ? tileset->anchor : QPointF();
    const auto add = [&](double across, double down) {
        outline.emplace_back((across - anchor.x()) * size.x(), (down - anchor.y()) * size.y());
    };
    if (element.flag("ellipse")) {
        for (int corner = 0; corner < kEllipseCorners; ++corner) {
            const double angle = 2 * std::numbers::pi * corner / kEllipseCorners;
            add((1 + std::cos(angle)) / 2, (1 + std::sin(angle)) / 2);
        }
    } else {
        for (const auto& [across, down] : {std::pair{0, 0}, {1, 0}, {1, 1}, {0, 1}})
            add(across, down);
    }
    return outline;
}

void locate(Object& object, const Grid& grid, const Tileset* tileset) {
    const Element& element = object.source;
    const QPointF position(element.number("x"), element.number("y"));
    const double degrees = element.number("rotation");
    const double cosine = std::cos(qDegreesToRadians(degrees));
    const double sine = std::sin(qDegreesToRadians(degrees));
    object.quarterTurns = static_cast<int>(std::lround(degrees / 90) % 4);
    object.outline = outlineOf(element, tileset);
    for (QPointF& point : object.outline)
        point = grid.inCells(
            position + QPointF(point.x() * cosine - point.y() * sine, point.x() * sine + point.y() * cosine));

    if (object.outline.empty()) {
        object.centre = grid.inCells(position);
    } else if (element.has("polyline")) {
        object.form = Object::Form::Line;
        object.centre = object.outline.front();
    } else {
        object.form = Object::Form::Region;
        object.centre = std::accumulate(object.outline.begin(), object.outline.end(), QPointF()) /
                        static_cast<double>(object.outline.size());
    }
}

} // namespace

Object readObject(const Element& element, const Grid& grid, const Tilesets& tilesets, Files& files) {
    Object object{element, {element.type(), element.properties()}};
    std::optional<Tilesets> ofTemplate; // its gid counts by its own tileset
    if (element.has("template")) {
        const Element& root = files.open(element, "template", "template");
        const std::vector<Element> bases = partsOf(root, "object", "objects");
        if (bases.size() != 1)
            root.refuse("a template must hold one object");
        object.source = element.over(bases.front());
        object.traits.inherit({bases.front().type(), bases.front().properties()});
        const std::vector<Element> entries = partsOf(root, "tileset", "tilesets");
        if (entries.size() > 1 || (entries.size() == 1 && !entries.front().has("source")))
            root.refuse("a template may have one tileset, in a file of its own");
        if (!element.has("gid"))
            ofTemplate.emplace(entries, files);
    }
    TileUse tile;
    object.gid = static_cast<Gid>(object.source.whole("gid", 0, ~Gid{0}));
    if (withoutFlags(object.gid) != 0) {
        tile = (ofTemplate ? *ofTemplate : tilesets).find(object.gid, element);
        object.traits.inherit(*tile.traits);
    }
    locate(object, grid, tile.tileset);
    return object;
}

std::vector<Run> runsWithin(std::span<const QPointF> outline, int width, int height) {
    const auto firstCentreFrom = [](double edge, int most) {
        return static_cast<int>(std::clamp(std::ceil(edge - 0.5), 0.0, static_cast<double>(most)));
    };
    const auto [top, bottom] = std::ranges::minmax(outline, {}, &QPointF::y);
    std::vector<Run> runs;
    std::vector<int> crossings;
    for (int y = firstCentreFrom(top.y(), height); y < firstCentreFrom(bottom.y(), height); ++y) {
        const double middle = y + 0.5;
        crossings.clear();
        for (QPointF from = outline.back(); const QPointF to : outline) {
            if ((from.y() <= middle) != (to.y() <= middle))
                crossings.push_back(firstCentreFrom(
                    std::lerp(from.x(), to.x(), (middle - from.y()) / (to.y() - from.y())), width));
            from = to;
        }
        std::ranges::sort(crossings);
        for (std::size_t pair = 0; pair < crossings.size(); pair += 2)
            runs.push_back({y, crossings[pair], crossings[pair + 1]});
    }
    return runs;
}

} // namespace coil::tiled
