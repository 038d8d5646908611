#include "core/level/start_sites.h"

#include "core/level/reach.h"
#include "core/level/thing_spec.h"
#include "core/search/distance.h"

#include <limits>

namespace coil {
namespace {

// Cells of floor that make a good start.
constexpr int kRunAhead = 12;
constexpr int kRoomBehind = 4;

int clearRun(const Terrain& terrain, Pose pose, int most) {
    int run = 0;
    while (run < most && terrain.isFloor((pose = terrain.step(pose)).cell))
        ++run;
    return run;
}

/// Greater is better.
int remoteness(const Level& level, Cell cell) {
    const Surface& surface = level.surface;
    if (level.starts.empty())
        return -stepsBetween(surface, surface.locate(cell),
                             {0, surface.faceWidth() / 2, surface.faceHeight() / 2});
    int nearest = std::numeric_limits<int>::max();
    for (const Pose start : level.starts)
        nearest = std::min(nearest, stepsBetween(surface, cell, start.cell));
    return nearest;
}

std::vector<bool> takenCells(const Level& level) {
    std::vector<bool> isTaken(level.tiles.size());
    for (const Cell cell : level.food)
        isTaken[cell] = true;
    for (const Pose start : level.starts)
        isTaken[start.cell] = true;
    for (const Cell cell : cellsOfThings(level))
        isTaken[cell] = true;
    return isTaken;
}

} // namespace

bool addStart(Level& level) {
    const Terrain terrain(level.surface, level.tiles, level.warps);
    const std::vector<bool> isTaken = takenCells(level);
    // A further start would otherwise hug the rim, which is farthest from everything.
    const int elbowRoom = level.starts.empty() ? 0 : 1;
    Pose best;
    std::array bestMerit{-1, 0, 0, 0};
    for (const Cell cell : reachableFloor(terrain, level.starts)) {
        const int remote = remoteness(level, cell);
        if (std::array{kRunAhead, kRoomBehind, elbowRoom, remote} <= bestMerit || isTaken[cell] ||
            terrain.isWarp(cell))
            continue;
        for (const Heading heading : kHeadings) {
            const auto run = [&](int turns, int most) {
                return clearRun(terrain, {cell, turned(heading, turns)}, most);
            };
            const std::array merit{run(0, kRunAhead), run(2, kRoomBehind),
                                   std::min(run(1, elbowRoom), run(-1, elbowRoom)), remote};
            if (merit > bestMerit) {
                bestMerit = merit;
                best = {cell, heading};
            }
        }
    }
    if (best.cell != kNoCell)
        level.starts.push_back(best);
    return best.cell != kNoCell;
}

} // namespace coil
