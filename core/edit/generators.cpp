#include "core/edit/generators.h"

#include "core/base/translation.h"
#include "core/base/wording.h"
#include "core/edit/wall_layouts.h"
#include "core/level/start_sites.h"
#include "core/level/surface_text.h"
#include "core/modes/configure.h"
#include "core/modes/modes.h"
#include "core/rules/haunt/monsters/monsters.h"
#include "core/rules/movement/gliders.h"
#include "core/rules/seats/seats.h"

namespace coil {
namespace {

// Cells across a way through.
constexpr int kPassage = 3;
constexpr int kGlidingPassage = 5;

void drawLayout(Level& level, const Generator& generator, std::uint64_t seed) {
    level.isDrawn = true;
    Random random(seed, generator.name);
    generator.draw(level, usesRule(level, rules::kGliders) ? kGlidingPassage : kPassage, random);
    if (std::ranges::count(level.tiles, Tile::Wall) == 0)
        throw Refusal(worded(Phrase("Edits", "%1 is too small for %2"), textOf(level.surface),
                             inQuotes(wordedName(generator.name))));
}

} // namespace

std::span<const Generator> generators() {
    static const std::vector<Generator> all = [] {
        std::vector<Generator> list{
            {"blank", "Bare floor, and one start."},
            {"maze", "Winding passages, without dead ends.", {}, drawMaze},
            {"rooms", "Rooms and halls, each with two ways out.", {}, drawRooms},
            {"scatter", "Blocks and bars, with room to pass between.", {}, drawScatter}};
        for (const Mode& mode : modes())
            if (mode.generate)
                list.push_back({mode.mapName, "The map that this mode makes for itself.", mode.name});
        return list;
    }();
    return all;
}

Level generateLevel(std::string_view generator, std::string_view mode, const Surface& surface,
                    std::uint64_t seed) {
    const auto found = std::ranges::find(generators(), canonicalName(generator), &Generator::name);
    if (found == generators().end())
        throw Refusal(unknownName("generator", generator, namesOf(generators(), &Generator::name)));
    Level level{.name = kUntitled};
    changeMode(level, modeNamed(found->mode.empty() ? mode : found->mode));
    clearMap(level, checkedSurface(surface.shape(), surface.faceWidth(), surface.faceHeight()));
    if (found == generators().begin()) {
        level.isDrawn = true;
        addStart(level);
        if (usesRule(level, rules::kMonsters)) // or a match would add some
            level.settings[std::string(rules::kMonsterCount.name)] = 0;
        return level;
    }
    if (found->mode.empty()) {
        drawLayout(level, *found, seed);
        for (int seats = valueOf(rules::kSeatCount, settingsOf(level)); seats > 0; --seats)
            addStart(level);
    }
    completeLevel(level, seed);
    return level;
}

} // namespace coil
