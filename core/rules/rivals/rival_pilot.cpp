#include "core/rules/rivals/rival_pilot.h"

#include "core/search/search_trace.h"

namespace coil::rules {
namespace {

/// Room for twice the body and this much more is as good as any. The most keeps a move's cost bounded.
constexpr int kSpareRoom = 16;
constexpr int kMostRoom = 2048;
/// Searches may take about a third of a core, and run this far ahead of that. Only crowds on vast maps need
/// more.
constexpr std::int64_t kWorkPerTick = 25'000;
constexpr std::int64_t kMostWorkAhead = 15'000'000;

bool mayTurnTo(const World& world, const Snake& snake, Heading heading) {
    return heading != opposite(snake.head.heading) || world.mayReverse(snake);
}

} // namespace

void RivalPilot::chooseGoal(const World& world, Cell head) {
    std::pair furthest{-1, kNoCell};
    for (const Entity& entity : world.scene().entities())
        if (entity.kind == Kind::Item) {
            const Cell cell = world.surface().cellAt(entity.place);
            furthest = std::max(furthest, {stepsBetween(world.surface(), head, cell), cell});
        }
    m_goal = furthest.second;
    m_route.clear();
    m_progress = 0;
}

Input RivalPilot::steer(const World& world, const Snake& snake) {
    const Board& board = world.board();
    if (m_goal == kNoCell || board.itemAt(m_goal) == kNoEntity)
        chooseGoal(world, snake.head.cell);
    if (m_terrainRoute) {
        const TerrainRoute::Wish wish{[this](Cell cell) { return cell == m_goal; }};
        return Input::towards(m_terrainRoute->next({world, snake, m_isTailSolid}, {&wish, 1}, true).course);
    }
    if (m_goal != kNoCell && !isRouteOpen(board))
        replan(world, snake.head.cell);
    if (routeLeft().size() > 1) {
        const Heading heading = *board.terrain().headingBetween(snake.head.cell, routeLeft()[1]);
        if (mayTurnTo(world, snake, heading)) {
            ++m_progress;
            return Input::towards(heading);
        }
        // Just out of a warp, the cell behind is open but out of reach. The next move finds a new route.
        m_progress = m_route.cells().size();
    }
    return Input::towards(survive(world, snake));
}

/// While the budget is spent, a rival keeps to its old route as far as that is open.
void RivalPilot::replan(const World& world, Cell head) {
    const std::int64_t now = world.tick() * kWorkPerTick;
    if (m_searches.isBounded && m_searches.paidOffAt > now + kMostWorkAhead) {
        if (routeLeft().size() > 1 && !world.board().isOpen(routeLeft()[1]))
            m_progress = m_route.cells().size();
        return;
    }
    m_searches.route.find(head, m_goal, m_route);
    m_searches.paidOffAt = std::max(m_searches.paidOffAt, now) + m_route.work();
    m_route.dropLargeSearch();
    m_progress = 0;
}

bool RivalPilot::explain(const World& world, const Snake& snake, SearchTrace& trace) const {
    if (m_terrainRoute) {
        m_terrainRoute->explain(snake, trace);
        return true;
    }
    trace.path.assign(routeLeft().begin(), routeLeft().end());
    m_route.listSearched(world.surface(), trace.searched);
    return true;
}

bool RivalPilot::isRouteOpen(const Board& board) const {
    return routeLeft().size() > 1 &&
           std::ranges::all_of(routeLeft().subspan(1), [&board](Cell cell) { return board.isOpen(cell); });
}

/// A rival that can reach its own tail can follow it for ever. Failing that it takes the largest pocket, and
/// keeps to the walls there, which wastes the fewest cells.
Heading RivalPilot::survive(const World& world, const Snake& snake) {
    const Board& board = world.board();
    const Cell tail = world.tailOf(snake);
    const int ample = std::min(2 * world.lengthOf(snake) + kSpareRoom, kMostRoom);
    const bool tailLeaves = snake.growth == 0 && !m_isTailSolid && world.lengthOf(snake) > 2;
    const auto isOpen = [&](Cell cell) { return board.isOpen(cell) || (cell == tail && tailLeaves); };
    BreadthFirst& flood = m_searches.room;

    Heading best = snake.head.heading;
    std::array<int, 3> bestMerit{};
    for (const int turn : {0, 1, 3, 2}) {
        const Heading heading = turned(snake.head.heading, turn);
        const Pose next = board.step({snake.head.cell, heading});
        if (!isOpen(next.cell) || !mayTurnTo(world, snake, heading))
            continue;
        flood.clear();
        flood.addSource(next.cell);
        flood.flood(isOpen, ample);
        const int room = std::min<int>(flood.reached().size(), ample);
        const int closedSides = std::ranges::count_if(
            kHeadings, [&](Heading side) { return !isOpen(board.step({next.cell, side}).cell); });
        const std::array merit{static_cast<int>(room == ample || flood.hasReached(tail)), room,
                               room == ample ? 0 : closedSides};
        if (merit > bestMerit) {
            bestMerit = merit;
            best = heading;
        }
    }
    return best;
}

} // namespace coil::rules
