#pragma once

#include "app/desktop/render/solid/models.h"
#include "app/desktop/render/solid/tube.h"
#include "app/desktop/render/solid/view_volume.h"
#include "core/look/lighting.h"

namespace coil {

/// A soft shadow on the floor. It is round, or else a stretch of a tube's, from one cut to the next.
struct Shadow {
    int face = 0;
    std::array<QVector2D, 4> corners; ///< Clockwise, from the back on the left.
    float opacity = 1;
    bool isRound = false;
};

/// Builds what moves in a solid view, as far as that view shows it: tubes, models and their shadows.
class FigureBuilder {
public:
    FigureBuilder(SolidMesh& mesh, std::vector<Shadow>& shadows, const ViewVolume& volume,
                  Detail::Level level, Atlas& atlas, float cellPixels);

    /// Models that give way sink or shrink where they would hide one of these spots. They must outlive the
    /// builder.
    void keepInSight(std::span<const Spot> spots) { m_guarded = spots; }

    /// `time` is in ticks.
    void addTube(const Tube& tube, const Scene& scene, const Lighting& lighting, double time);
    /// Does nothing for a sprite whose model has no shape.
    void addModel(const Sprite& sprite);

private:
    /// A point of a tube's outline, with x to its right and y up, in its half width and half height.
    struct OutlinePoint {
        QVector2D at;
        QVector2D normal;
    };

    void setOutline(const TubeShape& shape);
    /// Returns the index of its first vertex. The pattern and the coat come from `vertex`.
    int addRing(const TubeRing& ring, const TubeShape& shape, SolidMesh::Vertex vertex);
    void addShadow(const TubeRing& back, const TubeRing& front, const TubeShape& shape);
    void addStuds(const Tube& tube, const Entity& body, BodyExtent extent);
    void place(const ModelMesh& model, const Basis& basis, const Solid& solid, float height, SpriteImage own);
    /// How high something may be that stands within a radius of a point.
    float roomAbove(const Basis& basis, float radius, float height) const;
    /// The scale, up to 1, at which a character of that size hides none of the spots.
    float shareThatFits(const Basis& basis, float radius, float height) const;

    SolidMesh& m_mesh;
    std::vector<Shadow>& m_shadows;
    const ViewVolume& m_volume;
    const SurfaceLayout& m_layout;
    Detail::Level m_level;
    Atlas& m_atlas;
    float m_cellPixels;
    std::span<const Spot> m_guarded;
    std::vector<TubeRing> m_rings;
    std::vector<OutlinePoint> m_outline;
};

} // namespace coil
