#pragma once

#include "core/loops/node_index.h"

#include <deque>
#include <functional>

namespace coil {

/// Finds the loops that heads close, by breadth-first search over the graph of nodes that touch.
class LoopFinder {
public:
    /// The places of a closed chain of nodes, with the head last.
    using Loop = std::span<const Place>;

    explicit LoopFinder(World& world) : m_world(world), m_index(world.part<NodeIndex>()) {}

    /// For a snake that is new.
    void forget(const Snake& snake);
    /// Call it after each move. For each contact that has just begun, it reports the shortest chain that
    /// joins the head to the nodes touched, other than by that contact.
    void forEachClosed(const Snake& snake, const std::function<void(Loop)>& report);

private:
    using Serial = Trail::Serial;
    /// Consecutive nodes that the head touches.
    struct Contact {
        Serial first;
        Serial last;
    };
    static constexpr int kUnreached = -1;

    void findContacts(const Snake& snake);
    bool search(const Snake& snake, Contact goal);

    const World& m_world;
    NodeIndex& m_index;
    /// By SnakeIndex, the contacts of the move before. A snake may spawn while a loop is being reported.
    std::deque<std::vector<Contact>> m_earlier;
    std::vector<Serial> m_touched;
    std::vector<Contact> m_contacts;
    std::vector<Contact> m_usable; ///< Those by which a chain may leave the head.
    std::vector<int> m_parents;    ///< This and the next count nodes from the tail.
    std::vector<int> m_reached;
    std::vector<Place> m_loop;
};

} // namespace coil
