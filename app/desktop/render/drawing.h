#pragma once

#include "app/desktop/render/blaze/fire_texture.h"
#include "app/desktop/render/blaze/spine.h"
#include "app/desktop/render/cells/tile_art.h"
#include "app/desktop/render/figures/item_animations.h"
#include "app/desktop/render/figures/wake.h"
#include "app/desktop/render/haunt/light_map.h"
#include "app/desktop/render/solid/debris.h"
#include "app/desktop/render/solid/tube.h"
#include "app/desktop/render/sprites/particles.h"

namespace coil {

/// What the layers of a Picture draw into, and its views show.
struct Drawing {
    // These last from one frame to the next.
    CellTextures cells;
    TileTexture tiles;
    FireTexture fire;
    LightMap light;
    ItemAnimations items;
    Particles particles;
    Debris debris;
    Wake wake;

    // These are made afresh, and lie in this order from the ground up.
    Sprites floorSprites;     ///< They show only while there are spines.
    std::vector<Bone> strips; ///< Of ribbons or of trails.
    std::vector<Bone> bones;
    Sprites sprites;
    // Only solid views show these.
    std::vector<Tube> tubes;
    Sprites solids;

    /// By seat, the cells that its player needs to see across, or 0 if any readable view will do.
    std::array<float, kMaxSeats> spans{};
    float shake = 0; ///< How much nearer the eye is jerked just now, as a share of its distance.
    bool hasSpines = false;
    bool hasTrails = false;
    /// A shader stalls the frame in which it is first drawn. So with spines, views draw all that they may
    /// come to need from the second frame on, where it delays neither the first nor a blast.
    bool warmsShaders = false;

    void clear() {
        floorSprites.clear();
        strips.clear();
        bones.clear();
        sprites.clear();
        tubes.clear();
        solids.clear();
        spans = {};
        shake = 0;
        hasSpines = hasTrails = false;
    }
};

} // namespace coil
