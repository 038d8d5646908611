#pragma once

#include "app/desktop/render/cells/cell_textures.h"
#include "app/desktop/render/draw_context.h"
#include "app/desktop/render/haunt/shadow_caster.h"

namespace coil {

/// The light and the remembered map of a dark scene, as the textures that `resources/shaders/light.glsl`
/// reads. Only lit cells get a patch of fine samples, so the cost does not grow with the map.
class LightMap {
public:
    void update(const DrawContext& context);

    /// For each cell, where its patch is and how well it is remembered. All 0 where nothing shows.
    const StateTexture& shade() const { return m_shade; }
    const StateTexture& patches() const { return m_patches; }
    /// It flickers a little, and reddens while a monster is on the hunt nearby.
    QVector3D colour() const { return m_colour; }

    /// From 0 in shadow to 1 where there is light enough to make something out.
    float visibilityAt(const Spot& spot) const;
    /// Fades sprites that lie on the remembered map, and hides those beyond it.
    void dim(Sprites& sprites) const;

private:
    void remember(const Frame& frame, float fading);
    void relight(const Scene& scene, float range);
    /// The index in m_patches of the first sample of a cell's patch, which it is given if it has none.
    int patchOf(Cell cell);

    bool m_isDark = false;
    Surface m_surface;
    StateTexture m_shade;
    StateTexture m_patches;
    QVector3D m_colour;
    float m_danger = 0;

    ShadowCaster m_caster;
    std::vector<Spot> m_lamps;
    std::vector<Spot> m_newLamps;
    std::vector<Cell> m_lit; ///< In the order of their patches.
    std::vector<Cell> m_fadingIn;
};

} // namespace coil
