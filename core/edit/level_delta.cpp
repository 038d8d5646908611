#include "core/edit/level_delta.h"

#include <algorithm>
#include <cstring>

namespace coil {
namespace {

constexpr std::size_t kCellsPerBlock = sizeof(LevelDelta::Block);

Level withoutTiles(Level level) {
    level.tiles = std::vector<Tile>();
    return level;
}

std::size_t blocksIn(std::size_t cells) {
    return (cells + kCellsPerBlock - 1) / kCellsPerBlock;
}

/// A map counts as floor beyond its last cell, so that maps of two sizes can be compared.
inline LevelDelta::Block blockOf(std::span<const Tile> tiles, std::size_t index) {
    LevelDelta::Block block{};
    if (const std::size_t first = index * kCellsPerBlock; first + kCellsPerBlock <= tiles.size())
        std::memcpy(block.data(), &tiles[first], kCellsPerBlock);
    else if (first < tiles.size())
        std::memcpy(block.data(), &tiles[first], tiles.size() - first);
    return block;
}

inline LevelDelta::Block flippedBlock(const LevelDelta::Block& block, const LevelDelta::Block& bits) {
    return {block[0] ^ bits[0], block[1] ^ bits[1], block[2] ^ bits[2], block[3] ^ bits[3]};
}

} // namespace

Cell firstDifference(std::span<const Tile> one, std::span<const Tile> other, Cell from) {
    constexpr std::size_t kStride = 256;
    std::size_t cell = from;
    while (cell + kStride <= one.size() && std::memcmp(&one[cell], &other[cell], kStride) == 0)
        cell += kStride;
    while (cell < one.size() && one[cell] == other[cell])
        ++cell;
    return static_cast<Cell>(cell);
}

LevelDelta::LevelDelta(const Level& before, const Level& after) {
    const std::size_t blocks = blocksIn(std::max(before.tiles.size(), after.tiles.size()));
    for (std::uint32_t index = 0; index < blocks; ++index) {
        const Block bits = flippedBlock(blockOf(before.tiles, index), blockOf(after.tiles, index));
        if ((bits[0] | bits[1] | bits[2] | bits[3]) == 0)
            continue;
        if (!m_flips.empty() && m_flips.back().first + m_flips.back().count == index &&
            m_flips.back().bits == bits)
            ++m_flips.back().count;
        else
            m_flips.push_back({index, 1, bits});
    }
    m_flips.shrink_to_fit();

    if (Rest rest{withoutTiles(before), withoutTiles(after)}; rest.before != rest.after)
        m_rest = std::make_shared<const Rest>(std::move(rest));
}

void LevelDelta::undo(Level& level) const {
    turnInto(m_rest ? &m_rest->before : nullptr, level);
}

void LevelDelta::redo(Level& level) const {
    turnInto(m_rest ? &m_rest->after : nullptr, level);
}

void LevelDelta::turnInto(const Level* rest, Level& level) const {
    std::vector<Tile> tiles = std::move(level.tiles);
    if (rest)
        level = *rest;
    tiles.resize(blocksIn(std::max<std::size_t>(tiles.size(), level.surface.cellCount())) * kCellsPerBlock);
    for (const Flip& flip : m_flips) {
        for (std::size_t index = flip.first; index < flip.first + flip.count; ++index) {
            const Block block = flippedBlock(blockOf(tiles, index), flip.bits);
            std::memcpy(&tiles[index * kCellsPerBlock], block.data(), kCellsPerBlock);
        }
    }
    tiles.resize(level.surface.cellCount());
    level.tiles = std::move(tiles);
}

} // namespace coil
