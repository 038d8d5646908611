#pragma once

#include "core/loops/enclosure.h"
#include "core/match/world.h"

namespace coil {

/// A closed way over open cells.
struct Lasso {
    std::vector<Cell> cells;
    std::vector<EntityId> prey; ///< The standing buildings inside.
    int merit = 0;              ///< Prey for the time that it takes. 0 without any.
};

/// Looks for ways round buildings. Each follows the rim of a disc, and the far side of what stands on the
/// rim.
class LassoPlanner {
public:
    explicit LassoPlanner(const World& world) : m_world(world), m_inside(world.surface()) {}

    /// Tries discs of several sizes about a centre, and keeps in `best` any that is better. `length` is the
    /// most cells that a lasso may have, and `bearing` the side of the centre on which each is looked for.
    void improve(Lasso& best, Place head, int length, std::span<const EntityId> standing, Place centre,
                 Heading bearing);

private:
    bool trace(Place centre, int radius, Heading bearing, int length);

    const World& m_world;
    Enclosure m_inside;
    Lasso m_trial;
    std::vector<Place> m_places;
};

} // namespace coil
