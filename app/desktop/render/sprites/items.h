#pragma once

#include "app/desktop/render/sprites/sprite.h"
#include "core/scene/indexed_scene.h"

namespace coil {

/// Draws a scene's items, and remembers them, so that new ones pop up and taken ones shrink away.
class Items {
public:
    /// `elapsed` is in seconds. After a cut the items are simply there.
    void update(const IndexedScene& scene, float elapsed, bool isCut);
    void addTo(Sprites& sprites, const Moment& moment) const;

private:
    struct Shown {
        Entity item;   ///< Kind::None where the id holds no item.
        float age = 0; ///< Seconds since it came, or since it went.
    };

    std::vector<Shown> m_present; ///< By id.
    std::vector<Shown> m_going;
};

} // namespace coil
