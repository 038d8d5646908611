#pragma once

#include "app/desktop/render/cells/cell_textures.h"
#include "app/desktop/render/sprites/atlas.h"

// Special floor and decoration are one more pass over the ground, whatever the theme, which costs the same
// for any number of tiles. See `resources/shaders/tiles.glsl`.

#include <set>

namespace coil {

/// The name of a SpriteImage, or empty for a tile without art.
std::string artOf(Tile tile, Theme theme, Tick now);

/// The Tile of each cell whose row in core/look/tiles.cpp has art.
class TileTexture {
public:
    void update(const IndexedScene& scene);

    /// It has no texels until the scene has such a tile.
    const StateTexture& texture() const { return m_texture; }
    bool isEmpty() const { return m_texture.texels.empty(); }
    /// Writes a texel for each Tile, which says where its art lies in the atlas just now.
    void locateArt(StateTexture& places, Atlas& atlas, float cellPixels) const;

    /// Raised spikes, and what stands on walls.
    void addSolids(Sprites& solids, const Scene& scene) const;

private:
    std::set<Cell> m_standing; ///< The cells that have such things.
    StateTexture m_texture;
    std::array<bool, static_cast<int>(Tile::Count)> m_hasOccurred{};
    Theme m_theme = Theme::Lawn;
    Tick m_tick = 0;
};

} // namespace coil
