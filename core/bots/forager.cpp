#include "core/bots/forager.h"

#include "core/match/world.h"
#include "core/search/breadth_first.h"

namespace coil {
namespace {

class Forager : public Pilot {
public:
    Forager(const World& world, Random random, bool isCareful)
        : m_search(world.board().terrain()), m_random(random), m_isCareful(isCareful) {}

    Input steer(const World& world, const Snake& snake) override {
        const Cell wanted = nextOnRoute(world.board(), snake);
        Heading best = snake.head.heading;
        std::array<int, 4> bestMerit{};
        for (const int turn : {0, 1, 3, 2}) {
            const Heading heading = turned(snake.head.heading, turn);
            const Cell cell = world.board().step({snake.head.cell, heading}).cell;
            if (!world.board().isOpen(cell) || (turn == 2 && world.lengthOf(snake) > 1))
                continue;
            const std::array merit{m_isCareful ? roomFrom(world, snake, cell) : 1,
                                   static_cast<int>(m_isCareful && !isContested(world, snake, cell)),
                                   static_cast<int>(cell == wanted), m_random.below(8) + (turn == 0 ? 5 : 0)};
            if (merit > bestMerit) {
                bestMerit = merit;
                best = heading;
            }
        }
        return Input::towards(best);
    }

private:
    Cell nextOnRoute(const Board& board, const Snake& snake) {
        const auto isOpen = [&board](Cell cell) { return board.isOpen(cell); };
        const auto hasFood = [&board](Cell cell) { return board.itemAt(cell) != kNoEntity; };
        if (m_route.size() < 2 || m_route.back() != snake.head.cell || !hasFood(m_route.front()) ||
            !isOpen(m_route.end()[-2])) {
            m_search.clear();
            m_search.addSource(snake.head.cell);
            const Cell food = m_search.find(isOpen, hasFood);
            if (food == kNoCell)
                return kNoCell;
            m_search.traceBack(food, m_route);
        }
        m_route.pop_back();
        return m_route.back();
    }

    int roomFrom(const World& world, const Snake& snake, Cell cell) {
        const int needed = world.lengthOf(snake) + snake.growth + 1;
        m_search.clear();
        m_search.addSource(cell);
        m_search.flood([&world](Cell next) { return world.board().isOpen(next); }, needed);
        return std::min(static_cast<int>(m_search.reached().size()), needed);
    }

    static bool isContested(const World& world, const Snake& snake, Cell cell) {
        for (const Snake& other : world.snakes())
            for (const Heading heading : kHeadings)
                if (other.alive && &other != &snake &&
                    world.board().step({other.head.cell, heading}).cell == cell)
                    return true;
        return false;
    }

    BreadthFirst m_search;
    Random m_random;
    bool m_isCareful;
    std::vector<Cell> m_route; ///< From the food back to the head.
};

} // namespace

std::unique_ptr<Pilot> makeEasyBot(const World& world, Random random) {
    return std::make_unique<Forager>(world, random, false);
}

std::unique_ptr<Pilot> makeNormalBot(const World& world, Random random) {
    return std::make_unique<Forager>(world, random, true);
}

} // namespace coil
