#include "core/rules/haunt/locks/key_placement.h"

#include "core/base/refusal.h"
#include "core/level/reach.h"
#include "core/rules/goals/goal.h"
#include "core/rules/haunt/locks/key_check.h"
#include "core/rules/haunt/locks/lock_things.h"
#include "core/rules/terrain/gate_things.h"
#include "core/search/breadth_first.h"

namespace coil::rules {
namespace {

constexpr int kKeyCount = 3;
/// One-way warps can spoil a choice. Each attempt draws from a larger share of the floor.
constexpr int kAttempts = 8;

/// A cell among those furthest from everything that is taken, and takes it. kNoCell when none is left.
Cell takeRemoteCell(BreadthFirst& search, const Terrain& terrain, std::vector<Cell>& taken, int attempt,
                    Random& random) {
    search.clear();
    for (const Cell cell : taken)
        search.addSource(cell);
    const std::size_t sources = search.reached().size();
    search.flood([&terrain](Cell cell) { return terrain.isFloor(cell); });
    std::vector<Cell> free;
    std::ranges::copy_if(search.reached().subspan(sources), std::back_inserter(free), [&terrain](Cell cell) {
        return isFirm(terrain.tileAt(cell)) && !terrain.isWarp(cell);
    });
    if (free.empty())
        return kNoCell;
    const int share = std::max(static_cast<int>(free.size()) >> (kAttempts - 1 - attempt) / 2, 1);
    return taken.emplace_back(free[free.size() - 1 - random.below(share)]);
}

/// The first start, and whatever stands on the floor that it can reach.
std::vector<Cell> takenCells(const Level& level, const Terrain& terrain) {
    const std::vector<Cell> floor =
        reachableFloor(terrain, std::span(level.starts).first(level.starts.empty() ? 0 : 1));
    std::vector<Cell> occupied = cellsOfThings(level);
    std::ranges::transform(level.starts, std::back_inserter(occupied), &Pose::cell);
    std::ranges::sort(occupied);
    std::vector<Cell> taken;
    std::ranges::copy_if(floor, std::back_inserter(taken), [&](Cell cell) {
        return cell == floor.front() || std::ranges::binary_search(occupied, cell);
    });
    return taken;
}

} // namespace

void placeKeysAndExit(Level& level, Random& random) {
    if (!thingsOf(level, kExit).empty())
        return;
    const bool hasLocks = !thingsOf(level, kKey).empty() || !thingsOf(level, kDoor).empty() ||
                          goalOf(level.settings) != Goal::Mode;
    const Terrain terrain = terrainWithGates(level);
    BreadthFirst search(terrain);
    const std::size_t given = level.things.size();
    std::vector<Finding> findings;
    for (int attempt = 0; attempt < kAttempts; ++attempt) {
        level.things.resize(given);
        std::vector<Cell> taken = takenCells(level, terrain);
        const Cell exit = takeRemoteCell(search, terrain, taken, attempt, random);
        if (exit == kNoCell)
            throw Refusal("the map has no room for an exit");
        level.things.push_back(exitAt(exit));
        for (int colour = 0; colour < kKeyCount && !hasLocks; ++colour)
            if (const Cell cell = takeRemoteCell(search, terrain, taken, attempt, random); cell != kNoCell)
                level.things.push_back(keyAt(cell, colour));
        findings.clear();
        checkKeys(level, findings);
        if (findings.empty())
            return;
    }
    level.things.resize(given);
    throw Refusal("found no place for an exit: " + findings.front().cause);
}

} // namespace coil::rules
