#pragma once

#include "app/desktop/render/draw_context.h"

namespace coil {

/// The ripples that spread from the heads of ribbons.
class Wake {
public:
    /// Drops a ripple wherever a head has moved on, and forgets those that have faded.
    void update(const DrawContext& context);
    void addTo(Sprites& sprites, const DrawContext& context) const;

private:
    struct Ripple {
        Spot spot;
        double since = 0; ///< In ticks.
        EntityId body = kNoEntity;
        Trail::Serial serial = 0;
    };

    std::vector<Ripple> m_ripples;
};

} // namespace coil
