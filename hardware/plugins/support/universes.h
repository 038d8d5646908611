#pragma once

#include "hardware/plugin/link.h"

// sACN and Art-Net both carry DMX universes.

namespace coil::led {

/// 170 LEDs, so that none is split between two universes.
inline constexpr int kBytesPerUniverse = 510;

struct Universes {
    int first = 1;
    int count = 0;

    /// Those that hold the areas, from the address's `universe` on. Throws Refusal beyond the protocol's
    /// range.
    Universes(const Address& address, std::span<const Area> areas, int least, int most)
        : first(address.integer("universe", least, most).value_or(1)),
          count((areas.back().start + areas.back().size() + kBytesPerUniverse - 1) / kBytesPerUniverse) {
        if (first + count - 1 > most)
            throw Refusal("these panels need " + std::to_string(count) + " universes, and the last is " +
                          std::to_string(most));
    }
};

} // namespace coil::led
