#pragma once

#include "app/desktop/render/drawing.h"
#include "app/desktop/render/sprites/atlas.h"

#include <QQuick3DGeometry>

namespace coil {

/// Calls `visit(Spot)` with a spot, and again as each neighbouring face within its reach sees it.
template <class Visit>
void forEachCopy(const SurfaceLayout& layout, const Spot& spot, QVector2D reach, Visit visit) {
    visit(spot);
    const QVector2D high = layout.faceSize() - spot.at - reach;
    const QVector2D low = spot.at - reach;
    const std::array gaps{high.x(), high.y(), low.x(), low.y()};
    for (const Heading edge : kHeadings)
        if (gaps[indexOf(edge)] < 0)
            if (const auto carried = layout.surface().beyond(placeOf(spot), edge))
                visit(spotOf(*carried));
}

/// From -1 to 1 across a face, for shaders to cut off what hangs over. A plane cuts nothing off.
inline QVector2D acrossFace(const SurfaceLayout& layout, QVector2D at) {
    return layout.surface().shape() == Shape::Plane ? QVector2D()
                                                    : 2 * at / layout.faceSize() - QVector2D(1, 1);
}

/// Quads in a layout's space, for the vertex shaders in `resources/shaders`.
class Mesh : public QQuick3DGeometry {
public:
    /// Each shader says what the last three mean to it.
    struct Vertex {
        QVector3D position;
        QVector2D uv;
        QVector2D onFace;
        QVector4D colour;
    };
    /// Clockwise from its top left, as in kCorners.
    using Quad = std::array<Vertex, 4>;
    static constexpr std::array<QVector2D, 4> kCorners{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};

    Mesh();

    /// Rectangles along the edge of a flat surface take in its rim. Those that are blended must not overlap.
    /// They show over solids that stand less than `cellsInFront` before them.
    void setGround(std::span<const CellRect> rects, const SurfaceLayout& layout, const Camera& camera,
                   bool isBlended = false, float cellsInFront = 0);
    /// At a share of their width. Each is repeated beyond the edges that it overlaps.
    void setBones(std::span<const Bone> bones, float girth, const SurfaceLayout& layout,
                  const Camera& camera);
    /// The sprites that a camera can see, each repeated beyond the edges that it overlaps.
    void setSprites(const Sprites& sprites, const SurfaceLayout& layout, const Camera& camera, Atlas& atlas,
                    float pixelRatio);
    /// For a flat layout, where they are large enough to read.
    void setEdgeMarks(const SurfaceLayout& layout, const Camera& camera, Atlas& atlas, float pixelRatio);
    /// A ring of light round a cube or a doughnut, in the plane z = 0. Its model has to face the camera.
    void setHalo(const SurfaceLayout& layout);

    // These build a mesh piece by piece, which upload() ends.
    void add(const Quad& quad) { m_vertices.insert(m_vertices.end(), quad.begin(), quad.end()); }
    /// Its positions are points of a face, with their heights as z. It is cut up where the floor bends.
    /// With `takesNormals`, its colours become the floor's normal and bend.
    void addOnFace(int face, Quad quad, const SurfaceLayout& layout, bool takesNormals = false);
    void addSprite(const Sprite& sprite, const Spot& spot, QRectF image, const SurfaceLayout& layout,
                   float screenAngle, float height = 0);
    void upload();

private:
    /// Lays the quads out again in each repeat of an endless map where they are in view.
    void repeat(const SurfaceLayout& layout, const Camera& camera);

    std::vector<Vertex> m_vertices;  ///< Four to a quad, clockwise on the face from its top left.
    std::vector<Vertex> m_originals; ///< Scratch space of repeat().
    std::vector<std::uint32_t> m_indices;
};

} // namespace coil
