#pragma once

#include "app/desktop/render/blaze/fire_texture.h"
#include "app/desktop/render/blaze/spine.h"

namespace coil {

/// The part of a Picture that shows serpents, towns and fire. From the ground up: fire, ruins, spines.
class TownPicture {
public:
    /// Adds what stands above the spines to `sprites`. Call it before each IndexedScene::markDrawn().
    void update(const IndexedScene& scene, const Fires& fires, const Moment& moment, Sprites& sprites);

    const FireTexture& fire() const { return m_fire; }
    const Sprites& ruins() const { return m_ruins; }
    std::span<const Bone> bones() const { return m_bones; }

    // A shader stalls the frame in which it is first drawn, so these come true before there is much to see.
    bool showsSpines() const { return m_hasSerpents; }
    bool showsFire() const { return m_expectsFire || !m_fire.plots().empty(); }

    /// How much nearer a blast jolts the eye just now, as a share of its distance.
    float jolt() const { return m_jolt; }

private:
    FireTexture m_fire;
    Sprites m_ruins;
    std::vector<Bone> m_bones;
    bool m_hasSerpents = false;
    bool m_expectsFire = false;
    float m_jolt = 0;
};

} // namespace coil
