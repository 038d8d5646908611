#pragma once

#include "app/desktop/render/cells/visible_ground.h"
#include "app/desktop/render/draw_context.h"

namespace coil {

/// The fires inside loops, as the state texture that `resources/shaders/fire.glsl` reads.
class FireTexture {
public:
    /// While fire is expected the texture has its full size, since a new size can make Mesa compile a shader.
    void update(const DrawContext& context, bool isExpected);
    /// Flames that stand up from the hottest ground.
    void addFlames(Sprites& solids, const DrawContext& context) const;

    const StateTexture& texture() const { return m_texture; }
    /// They hold every burnt cell and its neighbours, and do not overlap.
    std::span<const CellRect> rects() const { return m_rects; }

private:
    /// The cells of a row that show something. It is empty while `first` exceeds `last`.
    struct Extent {
        int first = kMaxFlatSide;
        int last = -1;
    };

    void findRects(const Surface& surface);

    StateTexture m_texture;
    std::vector<Extent> m_rows; ///< Of the texture.
    std::vector<CellRect> m_rects;
};

} // namespace coil
