#include "core/level/trap_check.h"

#include "core/base/wording.h"

#include <algorithm>

namespace coil {
namespace {

/// Moves that a player has little time to change.
constexpr int kFirstMoves = 3;
/// In cells. Anything larger counts as open ground, which bounds the cost of each start and food.
constexpr int kLargestDeadEnd = 500;

/// Whether every way on from a pose ends at a wall, without passing a cell that `isOpening` accepts.
bool isDeadEnd(const Terrain& terrain, Pose first, const auto& isOpening) {
    std::vector<Pose> pending{first};
    for (int cells = 0; !pending.empty();) {
        const Pose pose = pending.back();
        pending.pop_back();
        if (!terrain.isFloor(pose.cell))
            continue;
        const bool hasGoneRound = cells > 0 && pose == first;
        if (hasGoneRound || ++cells > kLargestDeadEnd || isOpening(pose.cell))
            return false;
        for (const int turn : {0, -1, 1}) // right turns are followed first, and soon go round on open ground
            pending.push_back(terrain.step({pose.cell, turned(pose.heading, turn)}));
    }
    return true;
}

/// A start, and then each of its first moves straight ahead that finds floor.
std::vector<Pose> firstMoves(const Terrain& terrain, Pose start) {
    std::vector<Pose> poses{start};
    while (std::ssize(poses) <= kFirstMoves && terrain.isFloor(terrain.step(poses.back()).cell))
        poses.push_back(terrain.step(poses.back()));
    return poses;
}

/// Two heads reach one cell together, or one reaches the cell that the other has just left.
bool collide(std::span<const Pose> one, std::span<const Pose> other) {
    for (std::size_t move = 1; move < std::min(one.size(), other.size()); ++move)
        if (one[move].cell == other[move].cell || one[move].cell == other[move - 1].cell ||
            other[move].cell == one[move - 1].cell)
            return true;
    return false;
}

void checkFirstMoves(const Level& level, const Terrain& terrain, std::vector<Finding>& findings) {
    const auto placeOf = [&level](Pose pose) { return textOf(level.surface.mapPoint(pose.cell)); };
    for (std::size_t seat = 0; seat < level.starts.size(); ++seat) {
        const Pose start = level.starts[seat];
        const auto warn = [&](Phrase fault, const auto&... parts) {
            findings.push_back(
                {Finding::Severity::Warning, start.cell, worded(fault, placeOf(start), parts...)});
        };
        const std::vector<Pose> moves = firstMoves(terrain, start);
        if (moves.size() == 1) // checkMap() reports it
            continue;
        for (const Pose other : std::span(level.starts).subspan(seat + 1))
            if (collide(moves, firstMoves(terrain, other)))
                warn(other.heading == opposite(start.heading)
                         ? Phrase("Checks", "the start at %1 is nose to nose with the one at %2: they crash "
                                            "unless one turns at once")
                         : Phrase("Checks", "the start at %1 is on a collision course with the one at %2: "
                                            "they crash unless one turns at once"),
                     placeOf(other));
        const bool hitsWall = !terrain.isFloor(terrain.step(moves.back()).cell);
        if (isDeadEnd(terrain, start, [](Cell /*cell*/) { return false; }))
            warn(
                Phrase("Checks", "the start at %1 leads into a dead end: it crashes whichever way it turns"));
        else if (hitsWall && terrain.isWarp(moves.back().cell))
            warn(Phrase("Checks", "the start at %1 warps straight into a wall: it must turn at once at %2"),
                 placeOf(moves.back()));
    }
}

} // namespace

/// Food needs a way in and another way out. A start or a one-way warp is a way into a dead end.
void checkDeadEnds(const Level& level, const Terrain& terrain, std::span<const Cell> foods,
                   std::vector<Finding>& findings) {
    std::vector<bool> isWayIn(level.tiles.size());
    for (const Pose start : level.starts)
        isWayIn[start.cell] = true;
    for (const Warp& warp : level.warps)
        isWayIn[warp.to] = warp.oneWay;
    std::vector<Cell> trapped;
    std::ranges::copy_if(foods, std::back_inserter(trapped), [&](Cell food) {
        int ways = 0;
        for (const Heading heading : kHeadings)
            if (!isDeadEnd(terrain, terrain.step({food, heading}),
                           [&](Cell cell) -> bool { return isWayIn[cell]; }) &&
                ++ways > 1)
                break;
        return ways == 1; // without any, it is sealed off
    });
    if (!trapped.empty())
        findings.push_back(
            findingAt(trapped, level.surface, Finding::Severity::Warning, wordedName("food"),
                      Phrase("Checks", "%1 is in a dead end: a snake that eats it cannot get out")));
}

void checkTraps(const Level& level, std::vector<Finding>& findings) {
    const Terrain terrain(level.surface, level.tiles, level.warps);
    checkFirstMoves(level, terrain, findings);
    checkDeadEnds(level, terrain, level.food, findings);
}

} // namespace coil
