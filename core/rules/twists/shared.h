#pragma once

#include "core/match/world.h"

// What several twists do to snakes and items.

namespace coil::rules {

/// Adds to the score of a snake's seat, or takes from it down to 0, unless lengths are what counts.
void addPoints(World& world, const Snake& snake, int points);
/// Takes nodes off the tail. The head always stays.
void shorten(World& world, Snake& snake, int nodes);
/// On to a neighbouring free cell, heading as it arrives. Views show the step over `duration`.
void slideItem(World& world, EntityId item, Pose to, Tick duration);
/// One for each `cellsEach` cells that are free just now, within bounds.
int countByFloor(const World& world, int cellsEach, int least, int most);
/// Whether any living head is fewer than `steps` from a cell.
bool isNearAHead(const World& world, Cell cell, int steps);

/// The cell that a snake's course leads to. It may be a wall, or kNoCell.
Cell targetOf(const World& world, const Snake& snake);
/// Whether a snake on the grid would run into a wall or a body by its course.
bool isAboutToCrash(const World& world, const Snake& snake);
/// Sets such a snake's course to the open side with the longest run. False when none is open.
bool swerve(const World& world, Snake& snake);

/// Calls `visit(EntityId)` for each item that is neither a key nor tied to its place. It may move or remove
/// that item.
template <class Visit>
void forEachLooseItem(const World& world, Visit visit) {
    for (EntityId id = 0; id < std::ssize(world.scene().entities()); ++id)
        if (world.scene()[id].kind == Kind::Item && world.scene()[id].figure() != Figure::Key &&
            !world.isProtected(id))
            visit(id);
}

} // namespace coil::rules
