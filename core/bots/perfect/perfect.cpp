#include "core/bots/perfect/perfect.h"

#include "core/bots/graded_bot.h"
#include "core/bots/perfect/planner.h"
#include "core/bots/terrain/forecast.h"
#include "core/level/reach.h"
#include "core/match/world.h"
#include "core/search/search_trace.h"

#include <utility>

namespace coil {
namespace perfect {
namespace {

/// A body that could not be brought to fit is tried again when about this share of it has been laid anew.
constexpr int kRetriesPerLength = 16;

/// Everything in the world that a plan depends on.
struct Situation {
    Instant movedAt = kNever;
    Pose head;
    int length = 0;
    int growth = 0;
    std::vector<Cell> foods;

    bool operator==(const Situation&) const = default;
};

/// Connects the Planner to a match, and leaves the snake to a general bot whenever there is no plan.
///
/// Only steer() commits to anything. What prepare() works out is a function of the Situation, and is thrown
/// away if that changes, so the moves do not depend on when it was called.
class Perfect : public Pilot {
public:
    Perfect(const World& world, Lanes lanes, std::unique_ptr<Pilot> general)
        : m_lanes(std::move(lanes)),
          m_history(m_lanes),
          m_planner(world.board().terrain(), m_history),
          m_general(std::move(general)) {}

    bool prepare(const World& world, const Snake& snake) override {
        if (mayPlan(world)) {
            review(world, snake);
            if (!planSlice(world, snake))
                return false;
            if (m_planner.hasPlan())
                return true;
        }
        return m_general->prepare(world, snake);
    }

    Input steer(const World& world, const Snake& snake) override {
        if (const auto heading = mayPlan(world) ? followPlan(world, snake) : std::nullopt)
            return Input::towards(*heading);
        m_movesToRetry = std::max(m_movesToRetry - 1, 0);
        return m_general->steer(world, snake);
    }

    bool explain(const World& world, const Snake& snake, SearchTrace& trace) const override {
        if (!isInStep(world, snake))
            return m_general->explain(world, snake, trace);
        const std::span<const Cell> route = m_planner.routeAhead();
        trace.path.assign(route.empty() ? 0 : 1, snake.head.cell);
        trace.path.insert(trace.path.end(), route.begin(), route.end());
        m_planner.search().writeSearched(trace.searched);
        return true;
    }

private:
    /// The move that the plan made last.
    struct Move {
        Instant at = kNever;
        Cell cell = kNoCell;
        int fullLength = 0; ///< With the growth still to come.
        bool hasSequel = false;
    };

    bool mayPlan(const World& world) const {
        return m_movesToRetry == 0 && !m_hasNewWalls && world.seatCount() == 1 &&
               std::ranges::count(world.snakes(), true, &Snake::alive) == 1;
    }

    /// True when nobody else has moved the snake since the plan did, so that the history still holds.
    bool isInStep(const World& world, const Snake& snake) const {
        return world.scene()[snake.body].movedAt == m_last.at && snake.head.cell == m_last.cell;
    }

    /// Drops a plan that has run out or been overtaken by events.
    void review(const World& world, const Snake& snake) {
        const bool inStep = isInStep(world, snake);
        const Entity& body = world.scene()[snake.body];
        if (inStep && m_last.hasSequel && !body.trail.head().fed &&
            body.trail.size() + snake.growth == m_last.fullLength)
            return;

        m_seen = {body.movedAt, snake.head, body.trail.size(), snake.growth, std::move(m_seen.foods)};
        m_seen.foods.clear();
        for (const Entity& entity : world.scene().entities())
            if (entity.kind == Kind::Item)
                m_seen.foods.push_back(m_lanes.standIn(world.surface().cellAt(entity.place)));
        if (m_seen == m_planned)
            return;
        m_planned = m_seen;
        m_hasBegun = false;
        m_unread = inStep ? 0 : body.trail.size();
    }

    /// True once the plan is done.
    bool planSlice(const World& world, const Snake& snake) {
        Budget budget;
        if (!readBody(world, world.trailOf(snake), budget))
            return false;
        if (!std::exchange(m_hasBegun, true))
            m_planner.begin(m_planned.foods, {m_history.now() - m_planned.length + 1, m_planned.growth});
        return m_planner.advance(budget);
    }

    /// Enters a body that someone else laid into the history. True once all of it is there.
    bool readBody(const World& world, const Trail& trail, Budget& budget) {
        const auto cellAt = [&](int behindHead) {
            return m_lanes.standIn(world.surface().cellAt(trail.at(trail.headSerial() - behindHead).place));
        };
        if (m_unread == trail.size()) {
            m_lanes.orientAlong(cellAt(std::min(1, trail.size() - 1)), cellAt(0));
            m_history.restart(cellAt(--m_unread));
        }
        for (; m_unread > 0 && !budget.isSpent(); budget.spend(1))
            m_history.record(cellAt(--m_unread));
        return m_unread == 0;
    }

    std::optional<Heading> followPlan(const World& world, const Snake& snake) {
        review(world, snake);
        while (!planSlice(world, snake)) {
        }
        m_planned.movedAt = kNever; // This move uses the situation up.

        const Cell wanted = m_planner.hasPlan() ? m_planner.takeMove() : kNoCell;
        m_hasNewWalls = wanted != kNoCell && !world.board().terrain().isFloor(wanted);
        const std::optional<Heading> heading = headingTo(world.board(), snake.head, wanted);
        if (!heading)
            m_movesToRetry = 1 + world.lengthOf(snake) / kRetriesPerLength;
        else
            m_last = {world.now(), world.board().step({snake.head.cell, *heading}).cell,
                      world.lengthOf(snake) + snake.growth, m_planner.hasMovesLeft()};
        return heading;
    }

    /// Of a cell and its spare, the one with food is entered. Nothing when neither is floor beside the head.
    std::optional<Heading> headingTo(const Board& board, Pose head, Cell wanted) const {
        std::optional<Heading> best;
        for (const int turn : {0, 1, 3, 2}) {
            const Heading heading = turned(head.heading, turn);
            const Cell cell = board.step({head.cell, heading}).cell;
            if (!board.terrain().isFloor(cell) || m_lanes.standIn(cell) != wanted)
                continue;
            if (board.itemAt(cell) != kNoEntity)
                return heading;
            best = best.value_or(heading);
        }
        return best;
    }

    Lanes m_lanes;
    PathHistory m_history;
    Planner m_planner;
    std::unique_ptr<Pilot> m_general;

    Situation m_seen;
    Situation m_planned;
    int m_unread = 0; ///< Cells at the head's end of the body that are not in the history yet.
    bool m_hasBegun = false;

    Move m_last;
    int m_movesToRetry = 0;
    bool m_hasNewWalls = false; ///< The lanes no longer match the terrain.
};

} // namespace
} // namespace perfect

std::unique_ptr<Pilot> makePerfectBot(const World& world, Random random) {
    std::unique_ptr<Pilot> general = makeHardBot(world, random);
    const bool asksForMore = world.scene().stage()[Field::Light] > 0 ||
                             std::ranges::any_of(world.scene().entities(), [](const Entity& entity) {
                                 return entity.kind == Kind::Monster || entity.figure() == Figure::Exit;
                             });
    if (world.seatCount() > 1 || needsForecast(world) || asksForMore ||
        world.body().occupancy != Occupancy::Cells) // Its plans need one snake that moves by cells.
        return general;
    const Terrain& terrain = world.board().terrain();
    auto lanes = perfect::Lanes::lay(terrain, reachableFloor(terrain, world.setup().level.starts));
    if (!lanes)
        return general;
    return std::make_unique<perfect::Perfect>(world, std::move(*lanes), std::move(general));
}

} // namespace coil
