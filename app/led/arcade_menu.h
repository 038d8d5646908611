#pragma once

#include "app/led/caption_overlay.h"

#include <functional>

namespace coil::led {

/// Rings of entries, of which the LEDs show one. An entry may lead to another ring.
class ArcadeMenu {
public:
    struct Entry;
    struct Ring {
        std::vector<Entry> entries;
        int index = 0;
    };
    struct Entry {
        Caption caption;
        std::function<void(int pad)> choose; ///< The menu has closed by then.
        std::function<Ring()> open;          ///< In place of that. The ring must not be empty.
        std::function<void()> preview;       ///< Called when one moves onto it.
    };

    explicit ArcadeMenu(Ring first) : m_rings{std::move(first)} {}

    const Entry& entry() const { return m_rings.back().entries[m_rings.back().index]; }
    /// 1 is the next entry and -1 the one before.
    void move(int steps);
    /// False unless the entry leads to a ring.
    bool enter();
    /// False in the first ring.
    bool goBack();

private:
    std::vector<Ring> m_rings; ///< The first, and those that have been entered.
};

} // namespace coil::led
