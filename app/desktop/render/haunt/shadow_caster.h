#pragma once

#include "app/desktop/render/sprites/motion.h"

namespace coil {

/// Works out the light of one lamp, finer than cells, by casting rays over the unfolded surface.
class ShadowCaster {
public:
    /// Samples along a cell. The first and the last lie on its edges.
    static constexpr int kSamples = 8;

    /// The light on one cell, from 0 to 1, row by row as the lamp's own face would have them.
    struct CellLight {
        Pose pose; ///< Its heading is where east on the lamp's face has got to.
        std::array<float, kSamples * kSamples> light{};
    };

    /// Valid until the next call. Several results may lie on one cell. `range` is in cells.
    std::span<const CellLight> cast(const Scene& scene, const Spot& lamp, float range);

private:
    /// A cell that light passes over, and its top left corner as seen from the lamp.
    struct Opening {
        Pose pose;
        QVector2D corner;
    };

    /// Notes the openings on a ray's way, and returns its length.
    float follow(const Scene& scene, Pose pose, QVector2D within, QVector2D direction);
    float lightAt(QVector2D offset) const;
    void lightWallsAround(const Scene& scene, CellLight floor);

    float m_range = 0;
    int m_reach = 0;       ///< Whole cells round the lamp's own that rays can enter.
    int m_raysPerSide = 0; ///< Rays aim at even steps round a square, clockwise from its top left.
    std::vector<float> m_lengths;
    std::vector<Cell> m_entered; ///< The last opening at each offset within reach.
    std::vector<Opening> m_openings;
    std::vector<CellLight> m_cellLights;
};

} // namespace coil
