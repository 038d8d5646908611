#pragma once

#include "core/match/world.h"
#include "core/surface/free_travel.h"

namespace coil {

/// Bodies are one cell wide, so nodes touch when they are no further apart than this.
inline constexpr int kTouch = kUnitsPerCell;

/// Finds the nodes of a snake that lie near a place. It is a part of the World.
///
/// Each cell names its newest node, and each node the one that came to its cell before. A search ends at the
/// first that has left the trail, so a tail of any length is dropped at no cost.
class NodeIndex {
public:
    using Serial = Trail::Serial;

    explicit NodeIndex(const World& world) : m_world(world) {}

    /// For a snake that is new, or has had nodes put behind its tail.
    void forget(const Snake& snake);

    /// Calls `visit(Serial)`, perhaps twice, for each node within reach.
    template <class Visit>
    void forEachNear(const Snake& snake, Place centre, int reach, Visit visit) {
        const Trail& trail = m_world.trailOf(snake);
        scan(chainsOf(snake, trail), trail, centre, reach, visit);
    }

    /// False when a node touches none but those that lie within a cell of it along the body.
    bool mayTouchAnotherStrand(const Snake& snake, Serial node) {
        Chains& chains = chainsOf(snake, m_world.trailOf(snake));
        return chains.linkOf(chains.stampOf(node)).isCrowded;
    }

private:
    /// A node beneath this many others on its cell is buried, so that a tight coil costs little.
    static constexpr int kDeepest = 16;

    /// Counts up like a serial, but is never given out twice.
    using Stamp = std::uint32_t;

    struct Link {
        Stamp older = 0;
        bool isCrowded = false;
    };
    struct Chains {
        std::vector<Stamp> newest; ///< By cell.
        std::vector<Link> links;   ///< A ring, by stamp.
        Stamp nextStamp = 1;
        std::optional<Serial> nextSerial; ///< Empty when every node must be entered afresh.

        Stamp stampOf(Serial serial) const { return nextStamp - static_cast<Stamp>(*nextSerial - serial); }
        Link& linkOf(Stamp stamp) { return links[stamp & (links.size() - 1)]; }
    };

    template <class Visit>
    void scan(Chains& chains, const Trail& trail, Place centre, int reach, Visit visit) const {
        const Surface& surface = m_world.surface();
        const Stamp tail = chains.stampOf(trail.tailSerial());
        const auto size = static_cast<Stamp>(trail.size());
        forEachCellNear(surface, centre, reach + 1, [&](Cell cell, Vector2 /*way*/) {
            if (cell == kNoCell)
                return;
            Stamp stamp = chains.newest[cell];
            for (int depth = 0; stamp - tail < size && depth < kDeepest; ++depth) {
                if (const Serial serial = trail.tailSerial() + (stamp - tail);
                    areWithin(surface, centre, trail.at(serial).place, reach))
                    visit(serial);
                stamp = chains.linkOf(stamp).older;
            }
        });
    }

    Chains& chainsOf(const Snake& snake, const Trail& trail) {
        if (snake.index >= std::ssize(m_chains) || m_chains[snake.index].nextSerial != trail.headSerial() + 1)
            catchUp(snake, trail);
        return m_chains[snake.index];
    }
    void catchUp(const Snake& snake, const Trail& trail);
    void enterNext(Chains& chains, const Trail& trail) const;

    const World& m_world;
    std::vector<Chains> m_chains; ///< By SnakeIndex.
};

} // namespace coil
