#pragma once

#include "core/level/level.h"
#include "core/match/random.h"

namespace coil {

/// The name of a level that has just been begun.
inline constexpr const char* kUntitled = "Untitled";

/// A way to begin a level. The same arguments always give the same one.
struct Generator {
    std::string_view name;
    std::string_view help;
    std::string_view mode; ///< The mode whose own map this is. Empty if it suits any.
    void (*draw)(Level&, int passage, Random&) = nullptr;
};

/// "blank" first; then maze, rooms and scatter; then the modes' own.
std::span<const Generator> generators();

/// A level with starts and all else that its mode needs, but for "blank", which has only one start. A
/// generator's own mode comes before `mode`. Throws Refusal, as when the surface is too small.
Level generateLevel(std::string_view generator, std::string_view mode, const Surface& surface,
                    std::uint64_t seed);

} // namespace coil
