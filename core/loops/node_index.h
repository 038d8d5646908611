#pragma once

#include "core/match/world.h"
#include "core/surface/free_travel.h"

namespace coil {

/// Finds the nodes of a snake that lie near a place. It is a part of the World.
///
/// Each cell names its newest node, and each node the one that came to its cell before. A search ends at the
/// first that has left the trail, so a tail of any length is dropped at no cost.
class NodeIndex {
public:
    explicit NodeIndex(const World& world) : m_world(world) {}

    /// For a snake that is new, or has had nodes put behind its tail.
    void forget(const Snake& snake);

    /// Calls `visit(Trail::Serial)`, perhaps twice, for each node within reach that
    /// `isWanted(Trail::Serial)`.
    template <class IsWanted, class Visit>
    void forEachNear(const Snake& snake, Place centre, int reach, IsWanted isWanted, Visit visit) {
        const Surface surface = m_world.surface();
        const Trail& trail = m_world.trailOf(snake);
        const Chains& chains = chainsOf(snake, trail);
        // Copies, which the compiler knows that `visit` cannot change.
        const Stamp* const newest = chains.newest.data();
        const Stamp tail = chains.stampOf(trail.tailSerial());
        const auto size = static_cast<Stamp>(trail.size());
        forEachCellNear(surface, centre, reach + 1, [&](Cell cell, Vector2 /*way*/) {
            Stamp stamp = cell == kNoCell ? tail - 1 : newest[cell];
            for (int depth = 0; stamp - tail < size && depth < kDeepest; ++depth) {
                if (const Trail::Serial serial = trail.tailSerial() + (stamp - tail);
                    isWanted(serial) && areWithin(surface, centre, trail.at(serial).place, reach))
                    visit(serial);
                stamp = chains.older[stamp & (chains.older.size() - 1)];
            }
        });
    }
    template <class Visit>
    void forEachNear(const Snake& snake, Place centre, int reach, Visit visit) {
        forEachNear(snake, centre, reach, [](Trail::Serial /*node*/) { return true; }, visit);
    }

private:
    /// A node beneath this many others on its cell is buried, so that a tight coil costs little.
    static constexpr int kDeepest = 16;

    /// Counts up like a serial, but is never given out twice.
    using Stamp = std::uint32_t;

    struct Chains {
        std::vector<Stamp> newest; ///< By cell.
        std::vector<Stamp> older;  ///< A ring, by stamp.
        Stamp nextStamp = 1;
        std::optional<Trail::Serial> nextSerial; ///< Empty when every node must be entered afresh.

        Stamp stampOf(Trail::Serial serial) const {
            return nextStamp - static_cast<Stamp>(*nextSerial - serial);
        }
    };

    const Chains& chainsOf(const Snake& snake, const Trail& trail);

    const World& m_world;
    std::vector<Chains> m_chains; ///< By SnakeIndex.
};

} // namespace coil
