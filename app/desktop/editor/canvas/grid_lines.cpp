#include "app/desktop/editor/canvas/grid_lines.h"

namespace coil {
namespace {

constexpr Rgb kColour{160, 170, 190}; // it shows on both snow and night
constexpr int kMajorCells = 8;
/// Lines fade in from this many pixels apart, up to twice as many.
constexpr float kLeastGap = 6;

struct Vertex {
    QVector3D position;
    Tint tint;
};

} // namespace

GridLines::GridLines() {
    setPrimitiveType(PrimitiveType::Lines);
    setStride(sizeof(Vertex));
    addAttribute(Attribute::PositionSemantic, offsetof(Vertex, position), Attribute::F32Type);
    addAttribute(Attribute::ColorSemantic, offsetof(Vertex, tint), Attribute::F32Type);
    setVertexData(QByteArray(2 * sizeof(Vertex), 0));
}

void GridLines::follow(const Viewpoint& view) {
    const SurfaceLayout layout(view.picture()->surface(), view.isFolded());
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
            if (strength > 0)
                for (const QPoint end : {from, to})
                    vertices.push_back({layout.face(face).pointAt(QVector2D(end)), paint(kColour, strength)});
        };
        const QRect seen =
            view.camera().cellsInView(face) & QRect(0, 0, surface.faceWidth(), surface.faceHeight());
        for (int x = seen.left(); x <= seen.right(); ++x)
            add(x, {x, seen.top()}, {x, seen.bottom() + 1});
        for (int y = seen.top(); y <= seen.bottom(); ++y)
            add(y, {seen.left(), y}, {seen.right() + 1, y});
    }
    const QByteArray bytes(reinterpret_cast<const char*>(vertices.data()), std::span(vertices).size_bytes());
    if (bytes != vertexData()) {
        setVertexData(bytes);
        update();
    }
}

} // namespace coil
