#pragma once

#include "app/desktop/render/draw_context.h"

#include <QRandomGenerator>

namespace coil {

/// The pieces into which a solid snake bursts as it dies. They fly, fall, bounce and shrink in real time.
class Debris {
public:
    void update(const DrawContext& context);
    /// The body is still in the scene, but these pieces have taken its place.
    bool hasBurst(EntityId body) const { return std::ranges::count(m_burst, body) > 0; }
    void addTo(Sprites& solids) const;

private:
    struct Piece {
        Spot spot; ///< It flies along its angle.
        Rgb colour;
        float size = 1;
        float height = 0; ///< Cells, as are the speeds each second.
        float speed = 0;
        float rise = 0;
        float life = 1; ///< Seconds that are left.
    };

    void burst(const Entity& body, const DrawContext& context);
    void move(float elapsed);

    std::vector<Piece> m_pieces;
    std::vector<EntityId> m_burst;
    QRandomGenerator m_random;
    Surface m_surface;
};

} // namespace coil
