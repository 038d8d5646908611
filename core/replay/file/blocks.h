#pragma once

#include <cstdint>
#include <string>
#include <string_view>

// A file is a signature, and then blocks that each end in a checksum.

namespace coil::replay {

enum class BlockType : std::uint8_t { Title, Map, Setup, Keyframe, Ticks, End, Notes, Count };

struct Block {
    BlockType type;
    int ticks = 0; ///< That pass in it.
    std::string_view payload;
};

inline constexpr int kMostTicksInBlock = 120;
/// No End block is longer.
inline constexpr int kLongestEnd = 8192;

/// What a file of today's format begins with.
std::string signature();
/// Throws Refusal unless the bytes begin with it.
void checkSignature(std::string_view bytes);

/// `offset` is where the block will begin in its file.
std::string framed(const Block& block, std::size_t offset);
/// Removes a block from the front of `bytes`, which begin at `offset` in their file. Throws Refusal.
Block takeBlock(std::string_view& bytes, std::size_t offset);
/// The End block, given the last bytes of a file, which begin at `offset`. Throws Refusal.
Block findEnd(std::string_view tail, std::size_t offset);

} // namespace coil::replay
