#include "core/match/turn_queue.h"

#include "core/match/world.h"

namespace coil {

void TurnQueue::aim(Heading wanted, const World& world, const Snake& snake) {
    Heading heading = snake.head.heading;
    for (int queued = 0; queued < m_count; ++queued)
        heading = turned(heading, m_turns[queued]);
    const int turns = turnsBetween(heading, wanted);
    const bool mayReverse = m_count == 0 && world.mayReverse(snake);
    const bool setsOff = m_count == 0 && snake.waiting;
    if (turns % 2 == 1 || (turns == 2 && mayReverse) || (turns == 0 && setsOff))
        turn(turns);
}

void TurnQueue::turn(int quarterTurns) {
    if (m_count < std::ssize(m_turns))
        m_turns[m_count++] = quarterTurns;
}

Input TurnQueue::steer(const World& /*world*/, const Snake& snake) {
    if (m_count == 0 || snake.isBarredFrom(m_turns[0]))
        return {};
    const int turns = m_turns[0];
    m_turns[0] = m_turns[1];
    --m_count;
    return Input::towards(turned(snake.head.heading, turns));
}

} // namespace coil
