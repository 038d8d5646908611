#pragma once

#include "app/desktop/render/sprites/atlas.h"

#include <QQuick3DGeometry>
#include <QVector3D>

namespace coil {

/// A colour, and in w its finish: from 1 for glossy through 0 for matte to -1 for what glows.
using Coat = QVector4D;

constexpr Coat coatOf(Rgb colour, float finish = 0) {
    return {colour.red / 255.0F, colour.green / 255.0F, colour.blue / 255.0F, finish};
}
constexpr Coat shaded(Coat coat, float brightness) {
    return coat * Coat(brightness, brightness, brightness, 1);
}

/// Lit triangles in a layout's space, for `resources/shaders/solid.vert`.
class SolidMesh : public QQuick3DGeometry {
public:
    struct Vertex {
        QVector3D floor; ///< The point that it stands above.
        QVector3D lift;  ///< From there to the vertex. The shader scales it, which flattens the world.
        QVector3D normal;
        Coat coat;
        QVector3D pattern; ///< From patternIn(). It is painted over the coat.
        QVector2D uv;      ///< The pattern repeats once in each unit.
        QVector2D lightAt; ///< Where in the state textures a lantern's light is taken from.
    };

    /// Where an image lies in the atlas: its corner and side, in texels.
    static QVector3D patternIn(Atlas& atlas, SpriteImage image, float pixels);

    SolidMesh();

    void removeAll();
    /// Returns its index.
    int add(const Vertex& vertex) {
        m_vertices.push_back(vertex);
        return vertexCount() - 1;
    }
    /// Anticlockwise, as seen from outside.
    void addTriangle(int first, int second, int third) {
        for (const int index : {first, second, third})
            m_indices.push_back(index);
    }
    void addQuad(int first, int second, int third, int fourth) {
        addTriangle(first, second, third);
        addTriangle(first, third, fourth);
    }
    void upload();

    int vertexCount() const { return static_cast<int>(m_vertices.size()); }
    int triangleCount() const { return static_cast<int>(m_indices.size() / 3); }
    std::span<const Vertex> vertices() const { return m_vertices; }
    std::span<const std::uint32_t> indices() const { return m_indices; }

private:
    std::vector<Vertex> m_vertices;
    std::vector<std::uint32_t> m_indices;
};

} // namespace coil
