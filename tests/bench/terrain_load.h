#pragma once

#include "core/level/legend.h"
#include "tests/support/drawn.h"

namespace coil::bench {

inline constexpr int kSpecialTiles = 10'000;
inline constexpr int kGatesInLoad = 256;

/// 10,000 tiles of special floor and decoration, 256 gates, and 64 switches and plates. They crowd round
/// eight starts in the middle of the first face, which must be at least 228 by 132 cells.
inline Level terrainLoad(Surface surface, const std::string& mode) {
    Level level = testing::emptyLevel(surface, {}, mode);
    level.extraRules = {"gates"};
    const int width = std::min(surface.faceWidth(), 256);
    const int height = std::min(surface.faceHeight(), 144);
    const auto cellAt = [&](int x, int y) {
        return surface.cellAt(
            FaceCell{0, (surface.faceWidth() - width) / 2 + x, (surface.faceHeight() - height) / 2 + y});
    };
    // Patches of 4 by 4, with lanes of plain floor between them.
    std::vector<MapPoint> patches;
    for (int y = 2; y + 6 <= height; y += 6)
        for (int x = 2; x + 6 <= width; x += 6)
            patches.push_back({x, y});
    Random random(1, "terrain");
    const auto drawPatch = [&] {
        std::swap(patches[random.below(static_cast<int>(patches.size()))], patches.back());
        const MapPoint patch = patches.back();
        patches.pop_back();
        return patch;
    };
    const auto special = std::span(kTiles).subspan(static_cast<int>(Tile::OneWayEast));
    for (int laid = 0; laid < kSpecialTiles; laid += 16) {
        const auto [x, y] = drawPatch();
        for (int index = 0; index < 16; ++index)
            level.tiles[cellAt(x + index % 4, y + index / 4)] = special[laid / 16 % special.size()].tile;
    }
    for (int row = 0; row < kGatesInLoad / 4; ++row) {
        const auto [x, y] = drawPatch();
        const SettingValues colour{{"colour", row / 2 % 6}};
        for (int index = 0; index < 4; ++index)
            level.things.push_back({.type = "gate", .cell = cellAt(x + index, y), .values = colour});
        level.things.push_back(
            {.type = row % 2 == 0 ? "switch" : "plate", .cell = cellAt(x + 1, y + 2), .values = colour});
    }
    for (int seat = 0; seat < kMaxSeats; ++seat)
        level.starts.push_back({cellAt(width / 2, height / 12 * 6 + 6 * seat - 24)});
    return level;
}

} // namespace coil::bench
