#pragma once

#include "core/replay/file/blocks.h"
#include "core/replay/summary.h"
#include "core/scene/scene.h"

namespace coil::replay {

/// About three weeks of play. Each block costs a reader memory, however little it holds.
inline constexpr std::size_t kMostBlocks = 1 << 21;

/// A keyframe and the ticks up to the next. It can be decoded by itself.
struct Chapter {
    Tick firstTick = 0; ///< The keyframe's.
    Tick lastTick = 0;
    std::vector<Block> blocks; ///< The keyframe first.
};

/// A file's sound blocks, found but not unpacked.
struct Contents {
    /// Throws Refusal unless the file is sound up to the end of its first keyframe.
    Contents(std::string fileBytes, std::string fileName);
    Contents(const Contents&) = delete;

    std::string bytes; ///< What the blocks point into.
    std::string name;
    Summary summary; ///< Unless it is complete, its standings are those of the first tick.
    std::string damage;
    Scene map;
    std::string_view setup;
    std::vector<Chapter> chapters;
    std::size_t endOfChapters = 0; ///< In `bytes`.
    std::string_view notes;
};

/// Says that a replay plays only up to a tick, and why.
std::string damageAfter(Tick lastSound, const Summary& summary, const std::string& cause);
/// "tick 7300 (1:00.8)", with the time counted from the start of the replay.
std::string textOfTick(Tick tick, const Summary& summary);

} // namespace coil::replay
