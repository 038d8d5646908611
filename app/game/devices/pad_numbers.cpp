#include "app/game/devices/pad_numbers.h"

#include <algorithm>
#include <tuple>

namespace coil {

std::optional<int> PadNumbers::claim(const PadIdentity& pad) {
    // Best is the pad's own number, then that of a pad just like it, then the one longest out of use.
    const auto fit = [&](const Entry& entry) {
        const bool alike =
            entry.owner && entry.owner->model == pad.model && entry.owner->serial == pad.serial;
        return std::tuple(!entry.present, alike, alike && entry.owner->path == pad.path,
                          alike ? 0 : -entry.departure);
    };
    const auto best = std::ranges::max_element(m_entries, {}, fit);
    if (best->present)
        return std::nullopt;
    *best = {.owner = pad, .present = true};
    return static_cast<int>(best - m_entries.begin());
}

void PadNumbers::release(int number) {
    m_entries[number].present = false;
    m_entries[number].departure = ++m_departures;
}

} // namespace coil
