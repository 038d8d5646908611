#pragma once

#include "core/modes/modes.h"

#include <string>

namespace coil::testing {

/// A level from rows of map characters: `#` wall, `*` food, `^ > v <` starts. A cube is drawn as its net.
inline Level drawnLevel(const std::vector<std::string>& rows, SettingValues settings = {},
                        std::string mode = "classic", Shape shape = Shape::Plane) {
    const auto height = static_cast<int>(rows.size());
    const auto width = static_cast<int>(rows.front().size());
    Level level{.name = "Drawn", .mode = std::move(mode), .settings = std::move(settings)};
    level.surface = shape == Shape::Cube    ? Surface::cube(height / 3)
                    : shape == Shape::Torus ? Surface::torus(width, height)
                                            : Surface::plane(width, height);
    level.tiles.resize(level.surface.cellCount());
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < std::ssize(rows[y]); ++x) {
            const Cell cell = level.surface.cellOnMap({x, y});
            if (rows[y][x] == '#')
                level.tiles[cell] = Tile::Wall;
            else if (rows[y][x] == '*')
                level.food.push_back(cell);
            else if (const auto heading = std::string_view(">v<^").find(rows[y][x]);
                     heading != std::string::npos)
                level.starts.push_back({cell, kHeadings[heading]});
        }
    }
    return level;
}

inline Level emptyLevel(Surface surface, SettingValues settings = {}, std::string mode = "classic") {
    return {.name = "Empty",
            .mode = std::move(mode),
            .surface = surface,
            .tiles = std::vector<Tile>(surface.cellCount()),
            .settings = std::move(settings)};
}

inline Setup setupOf(Level level, int seats = 1, Control control = Control::Person, std::uint64_t seed = 1) {
    return {.level = std::move(level), .seed = seed, .seats = std::vector(seats, control)};
}

} // namespace coil::testing
