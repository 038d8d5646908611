#include "app/desktop/editor/canvas/grid_lines.h"

namespace coil {
namespace {

constexpr Rgb kColour{160, 170, 190}; // it shows on both snow and night
constexpr Rgb kAxisColour{90, 230, 255};
constexpr float kPivotPixels = 9;
constexpr int kMajorCells = 8;
/// Lines fade in from this many pixels apart, up to twice as many.
constexpr float kLeastGap = 6;

struct Vertex {
    QVector3D position;
    Tint tint;
};

/// It follows the floor over bevels.
void addLine(std::vector<Vertex>& vertices, const SurfaceLayout& layout, int face, QVector2D from,
             QVector2D to, Tint tint) {
    const SurfaceLayout::Shares cuts = layout.cutsBetween(from, to);
    for (int cut = 1; cut < cuts.size(); ++cut)
        for (const float share : {cuts[cut - 1], cuts[cut]})
            vertices.push_back({layout.pointAt({face, from + (to - from) * share}), tint});
}

/// Each is two lines wide, and a pivot is a diamond.
void addAxes(std::vector<Vertex>& vertices, const SurfaceLayout& layout, int face, SymmetryAxes axes,
             float cellPixels) {
    const QVector2D middle = layout.faceSize() / 2;
    const auto add = [&](QVector2D from, QVector2D to) {
        const QVector2D aside =
            QVector2D(to.y() - from.y(), from.x() - to.x()).normalized() / (2 * cellPixels);
        for (const QVector2D shift : {middle + aside, middle - aside})
            addLine(vertices, layout, face, from + shift, to + shift, paint(kAxisColour, 0.8F));
    };
    if (axes.hasUpright)
        add({0, -middle.y()}, {0, middle.y()});
    if (axes.hasLevel)
        add({-middle.x(), 0}, {middle.x(), 0});
    const auto cornerAt = [reach = kPivotPixels / cellPixels](Heading heading) {
        return QVector2D(stepX(heading), stepY(heading)) * reach;
    };
    if (axes.hasPivot)
        for (const Heading heading : kHeadings)
            add(cornerAt(heading), cornerAt(turned(heading, 1)));
}

} // namespace

GridLines::GridLines() {
    setPrimitiveType(PrimitiveType::Lines);
    setStride(sizeof(Vertex));
    addAttribute(Attribute::PositionSemantic, offsetof(Vertex, position), Attribute::F32Type);
    addAttribute(Attribute::ColorSemantic, offsetof(Vertex, tint), Attribute::F32Type);
    setVertexData(QByteArray(2 * sizeof(Vertex), 0));
}

void GridLines::follow(const Viewpoint& view, bool showsCells, Symmetry symmetry) {
    const SurfaceLayout& layout = view.layout();
    const Surface& surface = layout.surface();
    const auto strengthEvery = [pixels = view.camera().cellPixels()](int cells) {
        return 0.28F * std::clamp(cells * pixels / kLeastGap - 1, 0.0F, 1.0F);
    };
    std::vector<Vertex> vertices(2); // Qt Quick 3D warns about a mesh without vertices
    for (int face = 0; face < surface.faceCount(); ++face) {
        if (!view.camera().sees(face))
            continue;
        const auto add = [&](int number, QPoint from, QPoint to) {
            const float strength =
                strengthEvery(1) + (number % kMajorCells == 0 ? strengthEvery(kMajorCells) : 0);
            if (showsCells && strength > 0)
                addLine(vertices, layout, face, QVector2D(from), QVector2D(to), paint(kColour, strength));
        };
        const QRect seen =
            view.camera().cellsInView(face) & QRect(0, 0, surface.faceWidth(), surface.faceHeight());
        for (int x = seen.left(); x <= seen.right(); ++x)
            add(x, {x, seen.top()}, {x, seen.bottom() + 1});
        for (int y = seen.top(); y <= seen.bottom(); ++y)
            add(y, {seen.left(), y}, {seen.right() + 1, y});
        addAxes(vertices, layout, face, axesOn(surface, symmetry, face), view.camera().cellPixels());
    }
    const QByteArray bytes(reinterpret_cast<const char*>(vertices.data()), std::span(vertices).size_bytes());
    if (bytes != vertexData()) {
        setVertexData(bytes);
        update();
    }
}

} // namespace coil
