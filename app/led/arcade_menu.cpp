#include "app/led/arcade_menu.h"

namespace coil::led {

void ArcadeMenu::move(int steps) {
    Ring& ring = m_rings.back();
    const int count = static_cast<int>(ring.entries.size());
    ring.index = (ring.index + steps + count) % count;
    if (entry().preview)
        entry().preview();
}

bool ArcadeMenu::enter() {
    if (!entry().open)
        return false;
    m_rings.push_back(entry().open());
    return true;
}

bool ArcadeMenu::goBack() {
    if (m_rings.size() == 1)
        return false;
    m_rings.pop_back();
    return true;
}

} // namespace coil::led
