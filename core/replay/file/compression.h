#pragma once

#include <string>
#include <string_view>

namespace coil::replay {

/// One zstd frame.
std::string compressed(std::string_view bytes);
/// Throws Refusal, also when the frame holds more than `mostBytes`.
std::string decompressed(std::string_view frame, std::size_t mostBytes);

} // namespace coil::replay
