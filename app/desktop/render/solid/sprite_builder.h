#pragma once

#include "app/desktop/render/solid/figure_builder.h"
#include "app/desktop/render/view/mesh.h"

namespace coil {

/// Builds the flat things of a solid view: shadows, and the sprites that no model stands for.
class SpriteBuilder {
public:
    SpriteBuilder(Mesh& mesh, const ViewVolume& volume, const Camera& camera, Atlas& atlas, float cellPixels,
                  float relief)
        : m_mesh(mesh),
          m_volume(volume),
          m_camera(camera),
          m_atlas(atlas),
          m_cellPixels(cellPixels),
          m_relief(relief) {}

    void addShadows(std::span<const Shadow> shadows);
    void add(const Sprite& sprite);
    /// Specks of light far behind a cube or a doughnut, which move as it turns. `seconds` lets them twinkle.
    void addMotes(Rgb colour, float seconds);

private:
    /// It is drawn as if it were `nearer` cells closer to the eye, so that the floor does not cut it off.
    void addFacingEye(const Sprite& sprite, QVector3D point, float nearer);

    Mesh& m_mesh;
    const ViewVolume& m_volume;
    const Camera& m_camera;
    Atlas& m_atlas;
    float m_cellPixels;
    float m_relief; ///< Heights are multiplied by it.
};

} // namespace coil
