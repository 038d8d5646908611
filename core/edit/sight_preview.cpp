#include "core/edit/sight_preview.h"

#include "core/modes/modes.h"
#include "core/rules/haunt/locks/lock_things.h"
#include "core/rules/haunt/monsters/monster_kinds.h"
#include "core/search/sight.h"

namespace coil {
namespace {

constexpr int kLightAtRange = 110; // 255ths

int lightRangeOf(const Level& level) {
    const SettingValues settings = settingsOf(level);
    const auto light = settings.find("light");
    return light == settings.end() ? 0 : light->second;
}

/// Doors are walls as a match begins.
std::vector<Tile> openingTilesOf(const Level& level) {
    std::vector<Tile> tiles = level.tiles;
    for (const Thing* door : thingsOf(level, rules::kDoor))
        tiles[door->cell] = Tile::Wall;
    return tiles;
}

} // namespace

bool hasSightToPreview(const Level& level) {
    return lightRangeOf(level) > 0 || !thingsOf(level, rules::kMonster).empty();
}

std::vector<Cell> watchedCells(const Level& level) {
    const std::vector<Tile> tiles = openingTilesOf(level);
    std::vector<Cell> cells;
    std::vector<SeenCell> visible;
    for (const Thing* monster : thingsOf(level, rules::kMonster)) {
        const std::optional<rules::MonsterTraits> traits = rules::traitsOf(level, *monster);
        if (!traits)
            continue;
        listVisible({level.surface, tiles}, monster->cell, traits->calmSight, visible,
                    {rules::firstHeadingOf(level, *monster), traits->cone});
        for (const SeenCell& seen : visible)
            if (isWalkable(tiles[seen.cell]))
                cells.push_back(seen.cell);
    }
    return cells;
}

std::vector<std::uint8_t> lightOn(const Level& level, Cell lamp) {
    const int range = lightRangeOf(level);
    if (range == 0)
        return {};
    const std::vector<Tile> tiles = openingTilesOf(level);
    std::vector<std::uint8_t> light(tiles.size());
    std::vector<SeenCell> lit;
    const auto shineFrom = [&](Cell cell) {
        listLit({level.surface, tiles}, cell, range, lit);
        for (const SeenCell& seen : lit) {
            const int fading = (255 - kLightAtRange) * seen.squaredDistance / (range * range);
            light[seen.cell] = std::max<int>({light[seen.cell], 255 - fading, kLightAtRange});
        }
    };
    for (const Pose start : level.starts)
        shineFrom(start.cell);
    if (lamp != kNoCell && lamp < level.surface.cellCount() && isWalkable(level.tiles[lamp]))
        shineFrom(lamp);
    return light;
}

} // namespace coil
