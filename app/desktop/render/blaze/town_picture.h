#pragma once

#include "app/desktop/render/blaze/fire_texture.h"
#include "app/desktop/render/blaze/spine.h"

namespace coil {

/// The part of a Picture that shows serpents, towns and fire. From the ground up: fire, floor sprites,
/// spines.
class TownPicture {
public:
    /// Adds what stands above the spines to `sprites`. Call it before each IndexedScene::markDrawn().
    void update(const IndexedScene& scene, const Fires& fires, const Moment& moment, Sprites& sprites);

    const FireTexture& fire() const { return m_fire; }
    /// Ruins, the witch's circle and firelight.
    const Sprites& floorSprites() const { return m_floorSprites; }
    std::span<const Bone> bones() const { return m_bones; }

    bool hasSerpents() const { return m_hasSerpents; }
    /// A shader stalls the frame in which it is first drawn. With serpents, views draw all that they may come
    /// to need from the second frame on, where it delays neither the first nor a blast.
    bool isUnderWay() const { return m_isUnderWay; }
    bool showsFire() const { return m_isUnderWay || !m_fire.plots().empty(); }

    /// How much nearer a blast jolts the eye just now, as a share of its distance.
    float jolt() const { return m_jolt; }

private:
    FireTexture m_fire;
    Sprites m_floorSprites;
    std::vector<Bone> m_bones;
    bool m_hasSerpents = false;
    bool m_isUnderWay = false;
    float m_jolt = 0;
};

} // namespace coil
