#include "core/bots/graded_bot.h"

#include "core/bots/duel_search.h"
#include "core/bots/food_route.h"
#include "core/bots/pocket_check.h"
#include "core/bots/tail_route.h"
#include "core/bots/terrain/terrain_route.h"
#include "core/modes/modes.h"
#include "core/rules/goals/goal.h"
#include "core/rules/movement/snakes.h"
#include "core/search/distance.h"

namespace coil {
namespace {

/// Work is counted in cells visited.
struct Grade {
    bool isCareful = false;
    bool fights = false;
    int largestPocket = 0; ///< A region of this many cells is taken to be ample.
    int workPerSecond = 0; ///< For looking ahead, so that a faster snake looks less far.
};

constexpr Grade kEasy{};
constexpr Grade kNormal{.isCareful = true, .largestPocket = 512, .workPerSecond = 16'000};
constexpr Grade kHard{.isCareful = true, .fights = true, .largestPocket = 2048, .workPerSecond = 400'000};
constexpr int kMaxWorkPerMove = 5000;

/// What the step towards food is worth in a DuelSearch. It rises by one with each move since the last meal.
constexpr int kAppetite = 60;
/// After this many moves without a meal, a snake dares a step nearer to monsters, and again after as many.
constexpr int kPatienceWithMonsters = 10;
/// The cells among which it looks for a win that is close at hand.
constexpr int kDashCells = 400;
/// In steps.
constexpr int kNearHead = 4;

/// The steps for whose index `merit` is highest.
template <class Merit>
Steps bestOf(const Steps& steps, Merit merit) {
    Steps best;
    decltype(merit(0)) bestMerit{};
    for (int index = 0; index < steps.size(); ++index) {
        const auto value = merit(index);
        if (index == 0 || value > bestMerit) {
            best = {};
            bestMerit = value;
        }
        if (value == bestMerit)
            best.add(steps[index]);
    }
    return best;
}

/// Narrows its steps down, by what matters most first, and heads for food by those that are left.
class GradedBot : public Pilot {
public:
    GradedBot(const World& world, Random random, const Grade& grade)
        : m_grade(grade),
          m_isTailSolid(valueOf(rules::kSolidTail, settingsOf(world.setup().level))),
          m_random(random),
          m_aims(world),
          m_risks(world),
          m_scratch(world.scratch<Scratch>()),
          m_route(m_scratch, m_aims, m_risks),
          m_pockets(m_scratch, grade.largestPocket),
          m_tailRoute(m_scratch, grade.largestPocket),
          m_duel(m_scratch) {
        if (needsForecast(world))
            m_terrainRoute.emplace(world);
    }

    Input steer(const World& world, const Snake& snake) override {
        m_aims.update(snake);
        const bool isNewSnake = snake.head.cell != m_lastStep.to.cell;
        const bool isContent = isNewSnake || world.trailOf(snake).head().fed || m_aims.all().empty();
        m_hunger = isContent ? 0 : m_hunger + 1;
        const BoardView view(world, snake, m_isTailSolid);
        m_risks.update(view);
        m_route.tolerate(toleratedRisk());
        m_lastStep = m_terrainRoute ? chooseOnTerrain(view, *m_terrainRoute) : choose(view);
        return Input::towards(m_lastStep.course);
    }

    bool explain(const World& world, const Snake& snake, SearchTrace& trace) const override {
        if (m_terrainRoute)
            m_terrainRoute->explain(snake, trace);
        else
            m_route.explain(world, snake, trace);
        return true;
    }

private:
    Step choose(const BoardView& view) {
        Steps steps = view.steps();
        steps = bestOf(steps, [&](int index) { return -view.opensAt(steps[index].to.cell); });
        if (view.opensAt(steps[0].to.cell) > 1)
            return steps[0];
        if (m_risks.hasMonsters())
            steps = bestOf(
                steps, [&](int index) { return m_risks.at(steps[index].to.cell) < MonsterRisks::kTouch; });
        if (const Step* step = dashToWin(view, steps))
            return *step;

        const bool isCareful = m_grade.isCareful && !isStarving(view);
        if (isCareful && steps.size() > 1) {
            const PerStep<PocketCheck::Safety> safeties = m_pockets.check(view, steps);
            steps = bestOf(steps, [&](int index) { return safeties[index]; });
        }
        steps = bestOf(steps, [&](int index) { return !view.isHazardous(steps[index].to.cell); });

        steps = clearOfMonsters(view, steps);

        const Cell wanted = isCareful ? nextWithCare(view, steps) : m_route.next(view, steps);
        if (isCareful && m_grade.fights && steps.size() > 1)
            steps = bestInDuel(view, steps, wanted);
        const Step* step = steps.find(wanted);
        return step ? *step : goMostlyStraight(view.snake(), steps);
    }

    /// The route has seen to the snake's own safety, so only other heads, monsters and rising walls turn it
    /// aside.
    Step chooseOnTerrain(const BoardView& view, TerrainRoute& route) {
        const bool isCareful = m_grade.isCareful && !isStarving(view);
        const Step wanted = route.next(view, wishes(), isCareful);
        const bool isThreatened =
            (isCareful && hasHeadNearby(view)) || m_risks.at(wanted.to.cell) > toleratedRisk();
        if (wanted.to.cell == kNoCell || (!isThreatened && !view.isHazardous(wanted.to.cell)))
            return wanted;

        Steps steps = view.steps();
        steps = bestOf(steps, [&](int index) { return route.survivalAfter(view, steps[index]); });
        if (steps.size() == 1 || route.survivalAfter(view, steps[0]) == 0)
            return steps[0];
        const PerStep<PocketCheck::Safety> safeties = m_pockets.check(view, steps);
        steps = bestOf(steps, [&](int index) {
            return std::pair(safeties[index].isUncontested, !view.isHazardous(steps[index].to.cell));
        });
        steps = clearOfMonsters(view, steps);
        if (isThreatened && m_grade.fights && steps.size() > 1)
            steps = bestInDuel(view, steps, wanted.to.cell);
        return steps.find(wanted.to.cell) ? wanted : steps[0];
    }

    std::vector<TerrainRoute::Wish> wishes() const {
        std::vector<TerrainRoute::Wish> all;
        for (const Aim aim : m_aims.all())
            all.push_back(
                {[this, aim](Cell cell) { return cell != kNoCell && m_aims.isGoal(aim, cell); }, aim.wins});
        return all;
    }

    /// The way to a win may end in a pocket, which the other stages would keep out of.
    const Step* dashToWin(const BoardView& view, const Steps& steps) {
        if (m_aims.all().empty() || !m_aims.all().front().wins)
            return nullptr;
        const auto isSafe = [this](Cell cell) {
            return m_aims.seemsOpen(cell) && m_risks.at(cell) <= toleratedRisk();
        };
        const PerStep<PocketCheck::Safety> safeties = m_pockets.check(view, steps);
        BreadthFirst& search = m_scratch.search;
        search.clear();
        for (int index = 0; index < steps.size(); ++index)
            if (const Cell cell = steps[index].to.cell;
                safeties[index].isUncontested && isSafe(cell) && !view.isHazardous(cell))
                search.addSource(cell);
        const Cell goal = search.find(
            isSafe, [this](Cell cell) { return m_aims.isGoal(m_aims.all().front(), cell); }, kDashCells);
        if (goal == kNoCell)
            return nullptr;
        search.traceBack(goal, m_dash);
        return steps.find(m_dash.back());
    }

    /// A snake outruns most monsters, so it does not wait long to pass unseen.
    int toleratedRisk() const {
        const int boldness = m_grade.isCareful ? m_hunger / kPatienceWithMonsters : MonsterRisks::kTouch;
        return std::min(MonsterRisks::kWatched - 1 + boldness, MonsterRisks::kInItsWay);
    }

    /// A step is as risky as its cell, or as the best way on from there.
    Steps clearOfMonsters(const BoardView& view, const Steps& steps) const {
        if (!m_risks.hasMonsters())
            return steps;
        return bestOf(steps, [&](int index) {
            const Pose to = steps[index].to;
            int onward = MonsterRisks::kTouch;
            for (const int turn : {0, -1, 1})
                if (const Cell next = view.board().step({to.cell, turned(to.heading, turn)}).cell;
                    view.opensAt(next) <= 2)
                    onward = std::min(onward, m_risks.at(next));
            return -std::max({m_risks.at(to.cell), onward, toleratedRisk()});
        });
    }

    static bool hasHeadNearby(const BoardView& view) {
        return std::ranges::any_of(view.world().snakes(), [&view](const Snake& other) {
            return other.alive && &other != &view.snake() &&
                   stepsBetween(view.world().surface(), other.head.cell, view.snake().head.cell) <= kNearHead;
        });
    }

    Steps bestInDuel(const BoardView& view, const Steps& steps, Cell wanted) {
        const PerStep<int> scores = m_duel.weigh(view, steps, workFor(view.snake()));
        return bestOf(steps, [&](int index) {
            return scores[index] + (steps[index].to.cell == wanted ? kAppetite + m_hunger : 0);
        });
    }

    /// Towards food, unless the meal would leave the snake shut in, and otherwise after a tail.
    Cell nextWithCare(const BoardView& view, const Steps& steps) {
        const Cell next = m_route.next(view, steps);
        if (m_route.isNew() && !m_route.wins() &&
            !m_tailRoute.remainsAfter(view, m_route.cells(), workFor(view.snake())))
            m_route.giveUp();
        else if (next != kNoCell || m_aims.all().empty())
            return next;
        return m_tailRoute.next(view, steps);
    }

    /// Mostly straight on.
    Step goMostlyStraight(const Snake& snake, const Steps& steps) {
        const bool goesOn = steps[0].course == snake.head.heading && m_random.below(6) > 0;
        return steps[goesOn ? 0 : m_random.below(steps.size())];
    }

    /// A bot that has gone round and round for long enough takes any risk, so that no match lasts for ever.
    bool isStarving(const BoardView& view) const {
        const Surface& surface = view.world().surface();
        const bool mustOnlyLast = rules::awaitsGoal(view.world()) && !rules::awaitsMeals(view.world());
        return !mustOnlyLast &&
               m_hunger > 8 * (std::int64_t{view.length()} + surface.mapWidth() + surface.mapHeight());
    }

    int workFor(const Snake& snake) const {
        return std::min(m_grade.workPerSecond / (snake.speed / kMilli + 1), kMaxWorkPerMove);
    }

    Grade m_grade;
    bool m_isTailSolid;
    Random m_random;
    Aims m_aims;
    MonsterRisks m_risks;
    Scratch& m_scratch;
    FoodRoute m_route;
    std::vector<Cell> m_dash;
    PocketCheck m_pockets;
    TailRoute m_tailRoute;
    DuelSearch m_duel;
    std::optional<TerrainRoute> m_terrainRoute; ///< In place of the other routes, where needsForecast().
    Step m_lastStep;
    int m_hunger = 0; ///< Moves since the last meal.
};

} // namespace

std::unique_ptr<Pilot> makeEasyBot(const World& world, Random random) {
    return std::make_unique<GradedBot>(world, random, kEasy);
}

std::unique_ptr<Pilot> makeNormalBot(const World& world, Random random) {
    return std::make_unique<GradedBot>(world, random, kNormal);
}

std::unique_ptr<Pilot> makeHardBot(const World& world, Random random) {
    return std::make_unique<GradedBot>(world, random, kHard);
}

} // namespace coil
