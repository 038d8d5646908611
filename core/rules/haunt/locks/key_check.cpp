#include "core/rules/haunt/locks/key_check.h"

#include "core/level/barrier_check.h"
#include "core/rules/haunt/locks/lock_things.h"
#include "core/search/breadth_first.h"
#include "core/search/region_graph.h"

#include <bit>
#include <set>

namespace coil::rules {
namespace {

/// Only one-way warps make more than one order worth trying.
constexpr std::size_t kMostAttempts = 2000;

void addFinding(std::vector<Finding>& findings, const Level& level, const Thing& thing, Phrase fault) {
    findings.push_back({Finding::Severity::Error, thing.cell, worded(fault, describe(level, thing))});
}

std::vector<Cell> cellsOfDoors(const Level& level) {
    std::vector<Cell> cells;
    std::ranges::transform(thingsOf(level, kDoor), std::back_inserter(cells), &Thing::cell);
    return cells;
}

class KeyOrderSearch {
public:
    explicit KeyOrderSearch(const Level& level)
        : m_level(level),
          m_terrain(level.surface, level.tiles, level.warps),
          m_regions(m_terrain, cellsOfDoors(level)),
          m_keys(thingsOf(level, kKey)),
          m_exits(thingsOf(level, kExit)),
          m_doors(level.tiles.size()),
          m_furthest{level.starts.front().cell} {
        for (const Thing* door : thingsOf(level, kDoor))
            m_doors[door->cell] = door;
    }

    void check(std::vector<Finding>& findings) {
        if (succeedsFrom(m_furthest))
            return;
        for (std::size_t key = 0; key < m_keys.size(); ++key)
            if (!m_furthest.has(key))
                findings.push_back({Finding::Severity::Error, m_keys[key]->cell, obstacleTo(*m_keys[key])});
        if (std::popcount(m_furthest.keys) == std::ssize(m_keys))
            findings.push_back(
                {Finding::Severity::Error, m_exits.front()->cell, obstacleTo(*m_exits.front())});
    }

private:
    struct Progress {
        Cell at = kNoCell;
        std::uint64_t keys = 0; ///< A bit for each that is taken.
        unsigned colours = 0;

        bool has(std::size_t key) const { return keys >> key & 1; }
        auto operator<=>(const Progress&) const = default;
    };
    static constexpr unsigned kAllColours = ~0U;

    bool isShut(Cell cell, unsigned colours) const {
        return m_doors[cell] && (colours >> (*m_doors[cell])[kLockColour] & 1) == 0;
    }

    void flood(Cell from, unsigned colours) {
        m_regions.flood(from, [&](Cell door) { return isShut(door, colours); });
    }

    /// What each key within reach would lead to.
    std::vector<Progress> choicesAfter(const Progress& progress) {
        flood(progress.at, progress.colours);
        std::vector<Progress> choices;
        for (std::size_t key = 0; key < m_keys.size(); ++key)
            if (!progress.has(key) && m_regions.hasReached(m_keys[key]->cell))
                choices.push_back({m_keys[key]->cell, progress.keys | std::uint64_t{1} << key,
                                   progress.colours | 1U << (*m_keys[key])[kLockColour]});
        return choices;
    }

    bool succeedsFrom(Progress progress) {
        if (m_tried.size() >= kMostAttempts || !m_tried.insert(progress).second)
            return false;
        if (std::popcount(progress.keys) > std::popcount(m_furthest.keys))
            m_furthest = progress;
        const std::vector<Progress> choices = choicesAfter(progress);
        if (std::popcount(progress.keys) == std::ssize(m_keys))
            return m_exits.empty() || std::ranges::any_of(m_exits, [this](const Thing* exit) {
                       return m_regions.hasReached(exit->cell);
                   });
        // It never harms to fetch a key from which there is a way back.
        for (const Progress& choice : choices) {
            if (!m_level.warps.empty())
                flood(choice.at, choice.colours);
            if (m_regions.hasReached(progress.at))
                return succeedsFrom(choice);
        }
        return std::ranges::any_of(choices, [this](const Progress& choice) { return succeedsFrom(choice); });
    }

    std::string obstacleTo(const Thing& goal) {
        const std::string name = describe(m_level, goal);
        flood(m_furthest.at, kAllColours);
        if (!m_regions.hasReached(goal.cell)) {
            flood(m_level.starts.front().cell, kAllColours);
            return worded(
                m_regions.hasReached(goal.cell)
                    ? Phrase("Checks", "%1 cannot be reached after the other keys: a warp leads one way")
                    : Phrase("Checks", "%1 is sealed off: the start cannot reach it"),
                name);
        }
        BreadthFirst search(m_terrain);
        search.addSource(m_furthest.at);
        search.flood([this](Cell cell) { return m_terrain.isFloor(cell); });
        std::vector<Cell> route;
        search.traceBack(goal.cell, route);
        const auto shut = std::find_if(route.rbegin(), route.rend(),
                                       [this](Cell cell) { return isShut(cell, m_furthest.colours); });
        if (shut == route.rend())
            return worded(
                Phrase("Checks", "%1 was not reached in any of the orders tried; use fewer one-way warps"),
                name);
        const Thing& door = *m_doors[*shut];
        const bool isOwn = goal.type == kKey.type && goal[kLockColour] == door[kLockColour];
        return worded(isOwn ? Phrase("Checks", "%1 lies behind its own door, %2")
                            : Phrase("Checks", "%1 lies behind %2, which cannot be opened first"),
                      name, describe(m_level, door));
    }

    const Level& m_level;
    Terrain m_terrain;
    RegionGraph m_regions;
    std::vector<const Thing*> m_keys;
    std::vector<const Thing*> m_exits;
    std::vector<const Thing*> m_doors; ///< By cell.
    std::set<Progress> m_tried;
    Progress m_furthest;
};

void checkPlaces(const Level& level, std::vector<Finding>& findings) {
    std::set<Cell> taken;
    for (const Pose start : level.starts)
        taken.insert(start.cell);
    for (const Warp& warp : level.warps)
        taken.insert({warp.from, warp.to});
    for (const ThingSpec* spec : {&kExit, &kDoor, &kKey})
        for (const Thing* thing : thingsOf(level, *spec))
            if (!taken.insert(thing->cell).second)
                addFinding(findings, level, *thing,
                           Phrase("Checks", "%1 shares its cell with a start, warp, key, door or exit"));
}

void checkDoorsHaveKeys(const Level& level, std::vector<Finding>& findings) {
    std::array<bool, kLockColours> hasKey{};
    for (const Thing* key : thingsOf(level, kKey))
        hasKey[(*key)[kLockColour]] = true;
    for (const Thing* door : thingsOf(level, kDoor))
        if (!hasKey[(*door)[kLockColour]])
            addFinding(findings, level, *door, Phrase("Checks", "%1 has no key"));
}

} // namespace

void checkKeys(const Level& level, std::vector<Finding>& findings) {
    checkPlaces(level, findings);
    checkDoorsHaveKeys(level, findings);
    if (!level.starts.empty())
        KeyOrderSearch(level).check(findings);
}

void checkLocks(const Level& level, std::vector<Finding>& findings) {
    checkKeys(level, findings);
    checkBarriers(level, cellsOfDoors(level), "door", findings);
    if (thingsOf(level, kExit).empty())
        findings.push_back(
            {Finding::Severity::Warning, kNoCell,
             worded(Phrase("Checks",
                           "the level has no exit, so each match puts one somewhere else; place one"))});
}

} // namespace coil::rules
