#pragma once

#include "hardware/plugins/gpio/lines.h"

#include <functional>

// What both versions of libgpiod need.

namespace coil::led::gpio {

/// What other programs see as the user of a line.
inline constexpr const char* kConsumer = "coil";

/// The device that has one of the labels. `labelOf` gives nothing, and sets errno, for one that cannot be
/// opened.
std::string findChip(std::span<const std::string> labels,
                     const std::function<std::optional<std::string>(const char* path)>& labelOf);

/// In rising order.
std::vector<unsigned> numbersOf(LineBits lines);

/// Explains errno.
[[noreturn]] void failToRequest();

} // namespace coil::led::gpio
