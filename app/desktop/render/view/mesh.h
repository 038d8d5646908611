#pragma once

#include "app/desktop/render/drawing.h"
#include "app/desktop/render/sprites/atlas.h"

#include <QQuick3DGeometry>

namespace coil {

/// Quads in a layout's space, for the vertex shaders in `resources/shaders`.
class Mesh : public QQuick3DGeometry {
public:
    Mesh();

    /// Rectangles along the edge of a flat surface take in its rim. Those that are blended must not overlap.
    void setGround(std::span<const CellRect> rects, const SurfaceLayout& layout, const Camera& camera,
                   bool isBlended = false);
    /// At a share of their width. Each is repeated beyond the edges that it overlaps.
    void setBones(std::span<const Bone> bones, float girth, const SurfaceLayout& layout,
                  const Camera& camera);
    /// The sprites that a camera can see, each repeated beyond the edges that it overlaps.
    void setSprites(const Sprites& sprites, const SurfaceLayout& layout, const Camera& camera, Atlas& atlas,
                    float pixelRatio);
    /// For a flat layout, where they are large enough to read.
    void setEdgeMarks(const SurfaceLayout& layout, const Camera& camera, Atlas& atlas, float pixelRatio);
    /// A ring of light round the cube, in the plane z = 0. Its model has to face the camera.
    void setHalo(const SurfaceLayout& layout);

private:
    /// Each shader says what the last three mean to it.
    struct Vertex {
        QVector3D position;
        QVector2D uv;
        QVector2D onFace;
        QVector4D colour;
    };

    void addSprite(const Sprite& sprite, const Spot& spot, QRectF image, const SurfaceLayout& layout,
                   float screenAngle);
    /// Lays the quads out again in each repeat of an endless map where they are in view.
    void repeat(const SurfaceLayout& layout, const Camera& camera);
    void upload();

    std::vector<Vertex> m_vertices;  ///< Four to a quad, clockwise on the face from its top left.
    std::vector<Vertex> m_originals; ///< Scratch space of repeat().
    std::vector<std::uint32_t> m_indices;
};

} // namespace coil
