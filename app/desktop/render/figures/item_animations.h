#pragma once

#include "core/scene/scene.h"

namespace coil {

/// Remembers a scene's items, so that new ones pop up, moving ones slide and taken ones shrink away.
class ItemAnimations {
public:
    struct Shown {
        const Entity* item;
        float scale; ///< 1 for an item that is neither appearing nor going.
        float lag;   ///< Cells that a moving item is still behind its place.
    };

    /// `elapsed` is in seconds. After a cut the items are simply there.
    void update(const Scene& scene, float elapsed, bool isCut);
    /// Valid until the next update().
    std::span<const Shown> shown() const { return m_shown; }

private:
    struct Known {
        Entity item;   ///< Kind::None where the id holds no item.
        float age = 0; ///< Seconds since it came, or since it went.
        float lag = 0;
    };

    std::vector<Known> m_present; ///< By id.
    std::vector<Known> m_going;
    std::vector<Shown> m_shown;
};

} // namespace coil
