#include "core/modes/twists.h"

#include "core/base/refusal.h"
#include "core/base/wording.h"
#include "core/level/start_sites.h"
#include "core/modes/configure.h"
#include "core/modes/modes.h"
#include "core/rules/haunt/monsters/monsters.h"
#include "core/rules/twists/portals.h"

#include <set>

namespace coil {
namespace {

void fitPortals(Level& level) {
    const int added = std::clamp(level.surface.cellCount() / 400, 2, 8);
    level.settings.emplace(rules::kPortalPairs.name,
                           std::min(static_cast<int>(level.warps.size()) + added, rules::kPortalPairs.max));
}

/// Monsters keep clear of starts, so a bare surface gets some.
void fitMonsters(Level& level) {
    level.settings.emplace(rules::kMonsterCount.name, std::clamp(level.surface.cellCount() / 250, 2, 24));
    level.settings.emplace("monster-pace", 75); // A snake cannot stop or back away.
    if (level.starts.empty())
        for (int seat = 0; seat < kMaxSeats; ++seat)
            addStart(level);
    level.isDrawn = true;
}

} // namespace

std::span<const Twist> twists() {
    static const std::vector<std::string_view> snakes{"classic", "rivals", "glide", "cube"};
    static const std::vector<std::string_view> onGrid{"classic", "rivals", "cube"};
    static const std::vector<std::string_view> withoutRivals{"classic", "glide", "cube"};
    static const std::vector<std::string_view> mortals{"classic", "rivals", "glide", "cube", "trails"};
    // clang-format off
    static const std::vector<Twist> all{
        {"many-apples", "many-apples", Phrase("Twists", "Many apples"),
         Phrase("Twists", "Golden apples lie all over the board."), "twists/golden_apple", snakes},
        {"portals", "portals", Phrase("Twists", "Portals"),
         Phrase("Twists", "Go in at one, and come out at its partner."), "warp", snakes, {}, fitPortals},
        {"moving-food", "moving-food", Phrase("Twists", "Moving food"),
         Phrase("Twists", "The food wanders about."), "twists/moving_food", snakes},
        {"poison", "poison", Phrase("Twists", "Poison"),
         Phrase("Twists", "Toadstools cost points and length."), "twists/toadstool", snakes},
        {"powers", "powers", Phrase("Twists", "Powers"),
         Phrase("Twists", "Collect shield, ghost, magnet, slow time and cut."), "twists/shield", onGrid},
        {"rising-walls", "rising-walls", Phrase("Twists", "Rising walls"),
         Phrase("Twists", "More walls rise as you score."), "wall_warning", withoutRivals},
        {"darkness", "darkness", Phrase("Twists", "Darkness"),
         Phrase("Twists", "You see only what your light reaches."), "haunt/lantern", snakes},
        {"loops", "loop-capture", Phrase("Twists", "Loops"),
         Phrase("Twists", "Cross your own body, and take all the food in the loop."), "blaze/fire_ring", snakes},
        {"monsters", "monsters", Phrase("Twists", "Monsters"),
         Phrase("Twists", "They chase your head once they see it."), "haunt/ghost", snakes, {}, fitMonsters},
        {"twin", "twin", Phrase("Twists", "Mirrored twin"),
         Phrase("Twists", "A twin mirrors your moves, and eats for you."), "twists/twin", withoutRivals},
        {"swap-ends", "swap-ends", Phrase("Twists", "Heads and tails"),
         Phrase("Twists", "At each meal your tail becomes your head."), "twists/swap_ends", onGrid, {"twin"}},
        {"stone-skin", "stone-skin", Phrase("Twists", "Stone skin"),
         Phrase("Twists", "The skin that you shed turns to stone."), "twists/stone", snakes},
        {"shrinking-arena", "shrinking-arena", Phrase("Twists", "Shrinking arena"),
         Phrase("Twists", "The walls close in, until no floor is left."), "twists/shrinking_arena", mortals},
    };
    // clang-format on
    return all;
}

const Twist& twistNamed(std::string_view name) {
    const auto found = std::ranges::find(twists(), canonicalName(name), &Twist::name);
    if (found == twists().end())
        throw Refusal(unknownName("twist", name, namesOf(twists(), &Twist::name)));
    return *found;
}

bool fitsMode(const Twist& twist, std::string_view mode) {
    return std::ranges::count(twist.modes, mode) > 0;
}

bool excludeEachOther(const Twist& one, const Twist& other) {
    return std::ranges::count(one.excludes, other.name) + std::ranges::count(other.excludes, one.name) > 0;
}

std::string objectionTo(const Twist& twist, const Level& level) {
    const std::string subject = "the twist " + inQuotes(twist.name);
    if (usesRule(level, *findRule(twist.rule)))
        return subject + " is part of this level already";
    if (!fitsMode(twist, level.mode))
        return subject + " does not fit the mode " + level.mode + ", only " + alternatives(twist.modes);
    for (const Twist& other : twists())
        if (excludeEachOther(twist, other) && usesRule(level, *findRule(other.rule)))
            return subject + " does not go with " + inQuotes(other.name) + "; choose one of the two";
    return {};
}

void addTwists(Level& level, std::span<const std::string> names) {
    std::set<const Twist*> chosen; // in the table's order
    for (const std::string& name : names)
        chosen.insert(&twistNamed(name));
    for (const Twist* twist : chosen) {
        if (const std::string objection = objectionTo(*twist, level); !objection.empty())
            throw Refusal(objection);
        switchOnRule(level, twist->rule);
        if (twist->adjust)
            twist->adjust(level);
    }
}

} // namespace coil
