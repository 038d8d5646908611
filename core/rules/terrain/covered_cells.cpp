#include "core/rules/terrain/covered_cells.h"

#include "core/surface/free_travel.h"

namespace coil::rules {
namespace {

constexpr Trail::Serial kAfterEveryNode = std::numeric_limits<Trail::Serial>::max();
/// A little less than half a cell, since a fifth of a cell is no whole number of units.
constexpr int kHalfNode = kUnitsPerCell * 9 / 20;

} // namespace

void CoveredCells::follow(const World& world, const Snake& snake) {
    m_bodies.resize(world.snakes().size());
    dropBefore(kAfterEveryNode, snake);
    m_bodies[snake.index].next = world.trailOf(snake).tailSerial();
}

bool CoveredCells::update(const World& world) {
    m_left.clear();
    for (const Snake& snake : world.snakes())
        if (snake.alive)
            addNewNodes(world, snake);
    for (const Snake& snake : world.snakes())
        dropBefore(snake.alive ? world.trailOf(snake).tailSerial() : kAfterEveryNode, snake);
    return std::exchange(m_hasChanged, false);
}

void CoveredCells::addNewNodes(const World& world, const Snake& snake) {
    const Trail& trail = world.trailOf(snake);
    Body& body = m_bodies[snake.index];
    for (body.next = std::max(body.next, trail.tailSerial()); body.next <= trail.headSerial(); ++body.next)
        forEachCellNear(world.surface(), trail.at(body.next).place, kHalfNode,
                        [&](Cell cell, Vector2 /*way*/) {
                            if (cell == kNoCell || !m_isWatched(world.scene().tiles()[cell]))
                                return;
                            body.touches.push_back({body.next, cell});
                            m_hasChanged |= ++m_counts[cell] == 1;
                        });
}

void CoveredCells::dropBefore(Trail::Serial serial, const Snake& snake) {
    for (auto& touches = m_bodies[snake.index].touches; !touches.empty() && touches.front().serial < serial;
         touches.pop_front()) {
        const Cell cell = touches.front().cell;
        if (--m_counts[cell] > 0)
            continue;
        m_counts.erase(cell);
        m_hasChanged = true;
        if (serial != kAfterEveryNode)
            m_left.push_back({cell, snake.seat});
    }
}

} // namespace coil::rules
