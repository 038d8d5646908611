#include "app/formats/tiled/object.h"

#include <QtMath>

#include <numbers>
#include <numeric>

namespace coil::tiled {
namespace {

constexpr int kStepsInAQuarter = 16;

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
    if (element.flag("ellipse") || element.flag("capsule")) {
        // A quarter of an ellipse rounds each corner. These radii are in parts of the size.
        const double diameter = std::min(std::abs(size.x()), std::abs(size.y()));
        const auto radiusAlong = [&](double side) {
            return element.flag("capsule") && side != 0 ? diameter / std::abs(side) / 2 : 0.5;
        };
        const QPointF radii(radiusAlong(size.x()), radiusAlong(size.y()));
        for (int quarter = 0; const auto& [right, down] : {std::pair{1, 1}, {-1, 1}, {-1, -1}, {1, -1}}) {
            for (int step = 0; step <= kStepsInAQuarter; ++step) {
                const double angle = std::numbers::pi / 2 * (quarter + 1.0 * step / kStepsInAQuarter);
                add(0.5 + right * (0.5 - radii.x()) + radii.x() * std::cos(angle),
                    0.5 + down * (0.5 - radii.y()) + radii.y() * std::sin(angle));
            }
            ++quarter;
        }
    } else {
        for (const auto& [across, down] : {std::pair{0, 0}, {1, 0}, {1, 1}, {0, 1}})
            add(across, down);
    }
    return outline;
}

/// To about a millionth of a cell, so that an edge on a line of the grid is still on it after a rotation.
QPointF rounded(QPointF point) {
    constexpr double kParts = 1 << 20;
    return QPointF(std::round(point.x() * kParts), std::round(point.y() * kParts)) / kParts;
}

void locate(Object& object, const PixelGrid& grid) {
    const Element& element = object.source;
    const QPointF position(element.number("x"), element.number("y"));
    const double degrees = element.number("rotation");
    const double cosine = std::cos(qDegreesToRadians(degrees));
    const double sine = std::sin(qDegreesToRadians(degrees));
    object.quarterTurns = static_cast<int>(std::lround(degrees / 90) % 4);
    object.outline = outlineOf(element, object.tile.tileset);
    for (QPointF& point : object.outline)
        point = rounded(grid.inCells(position + QPointF(point.x() * cosine - point.y() * sine,
                                                        point.x() * sine + point.y() * cosine)));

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

QRectF Object::bounds() const {
    if (outline.empty())
        return {centre, centre};
    const auto [left, right] = std::ranges::minmax(outline, {}, &QPointF::x);
    const auto [top, bottom] = std::ranges::minmax(outline, {}, &QPointF::y);
    return {QPointF(left.x(), top.y()), QPointF(right.x(), bottom.y())};
}

Object readObject(const Element& element, const PixelGrid& grid, const Tilesets& tilesets,
                  ReferencedFiles& files) {
    Object object{element, {element.type(), element.properties()}};
    std::optional<Tilesets> ofTemplate; // its gid counts by its own tileset
    if (element.has("template")) {
        const Element& root = files.open(element, "template", "template");
        const std::vector<Element> bases = partsOf(root, "object", "objects");
        if (bases.size() != 1)
            root.refuse("a template must hold one object");
        object.source = element.over(bases.front());
        object.metadata.inherit({bases.front().type(), bases.front().properties()});
        const std::vector<Element> entries = partsOf(root, "tileset", "tilesets");
        if (entries.size() > 1 || (entries.size() == 1 && !entries.front().has("source")))
            root.refuse("a template may have one tileset, in a file of its own");
        if (!element.has("gid"))
            ofTemplate.emplace(entries, files);
    }
    object.gid = static_cast<Gid>(object.source.whole("gid", 0, ~Gid{0}));
    if (withoutFlags(object.gid) != 0) {
        object.tile = (ofTemplate ? *ofTemplate : tilesets).find(object.gid, element);
        object.metadata.inherit(*object.tile.metadata);
    }
    locate(object, grid);
    return object;
}

} // namespace coil::tiled
