#include "core/rules/haunt/monsters/monster_placement.h"

#include "core/base/wording.h"
#include "core/level/reach.h"
#include "core/rules/haunt/locks/lock_things.h"
#include "core/rules/haunt/monsters/monster_kinds.h"
#include "core/rules/haunt/monsters/monsters.h"
#include "core/search/breadth_first.h"
#include "core/search/region_graph.h"
#include "core/search/sight.h"

namespace coil::rules {
namespace {

constexpr int kFloorPerMonster = 130; // cells
constexpr int kMostAutomatic = 200;
// In cells of floor, nearest first.
constexpr int kClearOfStart = 110;
constexpr int kClearOfDoor = 24;
constexpr int kPatrolArea = 220;
constexpr int kWaypoints = 4;
constexpr int kMostWaypointsTold = 8; ///< Of one monster, as being out of its reach.
/// Indices of builtInKinds(), dealt in turn.
constexpr std::array kMix{0, 2, 1, 3, 0};

/// Floor with a way past it, away from where a life begins. In no telling order.
std::vector<Cell> findSites(const Level& level, const Terrain& terrain, std::span<const Cell> floor) {
    std::vector<bool> isBarred(level.tiles.size());
    BreadthFirst search(terrain);
    const auto bar = [&](Cell centre, int cells) {
        search.clear();
        search.addSource(centre);
        search.flood([&terrain](Cell cell) { return terrain.isFloor(cell); }, cells);
        for (const Cell cell : search.reached())
            isBarred[cell] = true;
    };
    for (const Pose start : level.starts)
        bar(start.cell, std::min<int>(kClearOfStart, floor.size() / (level.starts.size() + 1)));
    for (const Thing& thing : level.things)
        if (thing.cell != kNoCell && thing.type != kSignType)
            bar(thing.cell, thing.type == kDoor.type ? kClearOfDoor : 1);

    std::vector<Cell> sites;
    std::ranges::copy_if(floor, std::back_inserter(sites), [&](Cell cell) {
        const auto isWayOn = [&](Heading side) { return terrain.isFloor(terrain.step({cell, side}).cell); };
        return !isBarred[cell] && !terrain.isWarp(cell) && std::ranges::count_if(kHeadings, isWayOn) >= 3;
    });
    if (sites.empty())
        std::ranges::copy_if(floor, std::back_inserter(sites),
                             [&](Cell cell) { return !isBarred[cell] && !terrain.isWarp(cell); });
    return sites;
}

void addMonsters(Level& level, const Terrain& terrain, Random& random) {
    const auto present = static_cast<int>(thingsOf(level, kMonster).size());
    int wanted = valueOf(kMonsterCount, level.settings);
    if (wanted == kAutoMonsters ? present > 0 : present >= wanted)
        return;
    const std::vector<Cell> floor = reachableFloor(terrain, level.starts);
    if (wanted == kAutoMonsters)
        wanted = std::clamp<int>(floor.size() / kFloorPerMonster, 1, kMostAutomatic);
    std::vector<Cell> sites;
    for (int count = present; count < wanted; ++count) {
        if (sites.empty())
            sites = findSites(level, terrain, floor);
        if (sites.empty())
            return;
        std::swap(random.pick(sites), sites.back());
        level.things.push_back({.type = std::string(kMonster.type),
                                .name = builtInKinds()[kMix[count % kMix.size()]].name,
                                .cell = sites.back()});
        sites.pop_back();
    }
}

/// Its post, and cells that it can reach from there while the doors are shut.
void addWaypoints(Level& level, Terrain& terrain, Random& random) {
    for (const Thing* door : thingsOf(level, kDoor))
        terrain.setTile(door->cell, Tile::Wall);
    BreadthFirst search(terrain);
    for (Thing& thing : level.things) {
        if (thing.type != kMonster.type || !thing.route.empty() || patrolOf(thing) != RouteShape::Scatter ||
            !traitsOf(level, thing).value_or(MonsterTraits{}).wanders)
            continue;
        search.clear();
        search.addSource(thing.cell);
        search.flood([&terrain](Cell cell) { return terrain.isFloor(cell); }, kPatrolArea);
        thing.route.push_back(thing.cell);
        while (thing.route.size() < kWaypoints)
            thing.route.push_back(random.pick(search.reached()));
    }
}

/// kNoCell if it sees none, or would do nothing about it.
Cell startSeenBy(const Level& level, const Thing& monster, const MonsterTraits& traits) {
    const Cone cone{firstHeadingOf(level, monster), traits.cone};
    for (const Pose start : level.starts)
        if (traits.reacts &&
            canSee({level.surface, level.tiles}, monster.cell, start.cell, traits.calmSight, cone))
            return start.cell;
    return kNoCell;
}

} // namespace

void placeMonsters(Level& level, Random& random) {
    Terrain terrain(level.surface, level.tiles, level.warps);
    addMonsters(level, terrain, random);
    addWaypoints(level, terrain, random);
}

void checkMonsters(const Level& level, std::vector<Finding>& findings) {
    const Terrain terrain(level.surface, level.tiles, level.warps);
    const std::vector<const Thing*> doors = thingsOf(level, kDoor);
    const auto textAt = [&level](Cell cell) { return textOf(level.surface.mapPoint(cell)); };
    RegionGraph regions(terrain);
    for (const Thing* monster : thingsOf(level, kMonster)) {
        const std::string who = placedName(wordedName(monster->name), level.surface, monster->cell);
        const auto addFinding = [&findings](Cell cell, const std::string& cause) {
            findings.push_back({Finding::Severity::Error, cell, cause});
        };
        const std::optional<MonsterTraits> traits = traitsOf(level, *monster);
        if (!traits)
            addFinding(
                monster->cell,
                worded(Phrase("Checks", "%1 is of no known kind; define it as a [[monster-kind]]"), who));
        if (std::ranges::count(level.starts, monster->cell, &Pose::cell) > 0 ||
            std::ranges::count(doors, monster->cell, &Thing::cell) > 0)
            addFinding(monster->cell, worded(Phrase("Checks", "%1 stands on a start or in a door"), who));
        else if (const Cell start = traits ? startSeenBy(level, *monster, *traits) : kNoCell;
                 start != kNoCell)
            findings.push_back(
                {Finding::Severity::Warning, monster->cell,
                 worded(Phrase("Checks", "%1 sees the start at %2, so it notices the player at once"), who,
                        textAt(start))});
        if (monster->route.empty() && patrolOf(*monster) != RouteShape::Scatter)
            findings.push_back(
                {Finding::Severity::Warning, monster->cell,
                 worded(Phrase("Checks", "%1 has a patrol but no waypoints, so it stands still"), who)});
        regions.flood(monster->cell);
        for (int told = 0; const Cell waypoint : monster->route)
            if (!regions.hasReached(waypoint) && ++told <= kMostWaypointsTold)
                addFinding(waypoint, worded(Phrase("Checks", "the waypoint at %1 is out of reach of %2"),
                                            textAt(waypoint), who));
    }
}

} // namespace coil::rules
