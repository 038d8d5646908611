#pragma once

#include "app/desktop/render/camera.h"
#include "app/desktop/render/sprite.h"

#include <QQuick3DGeometry>

namespace coil {

/// Quads in a layout's space, for the vertex shaders in `resources/shaders`.
class Mesh : public QQuick3DGeometry {
public:
    Mesh();

    /// One quad for each face, with a margin for the rim of a flat surface.
    void setGround(const Layout& layout);
    /// The sprites that a camera can see, each repeated beyond the edges that it overlaps.
    void setSprites(const Sprites& sprites, const Layout& layout, const Camera& camera);
    /// A ring of light round the cube, in the plane z = 0. Its model has to face the camera.
    void setHalo(const Layout& layout);

private:
    struct Vertex {
        QVector3D position;
        QVector2D uv; ///< Ground: cells on the face. Sprites: the atlas.
        QVector2D
            onFace; ///< Ground: the face's first row in the state textures. Sprites: -1 to 1 where shown.
        QVector4D colour;
    };

    void addSprite(const Sprite& sprite, const Spot& spot, const Layout& layout, float screenAngle);
    void upload();

    std::vector<Vertex> m_vertices; ///< Four to a quad, clockwise on the face from its top left.
    std::vector<std::uint32_t> m_indices;
};

} // namespace coil
