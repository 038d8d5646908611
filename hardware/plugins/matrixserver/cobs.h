#pragma once

#include "hardware/plugin/link.h"

// Consistent overhead byte stuffing: a message without zeros, so that a zero can end it.

namespace coil::led {

/// The encoded message and its closing zero. They lie in `buffer`, which only ever grows.
Bytes stuff(Bytes message, std::vector<std::uint8_t>& buffer);
/// Takes a message without its closing zero. Empty if it is malformed.
std::optional<std::vector<std::uint8_t>> unstuff(Bytes stuffed);

} // namespace coil::led
