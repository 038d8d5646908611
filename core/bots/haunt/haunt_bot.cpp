#include "core/bots/haunt/haunt_bot.h"

#include "core/bots/haunt/evasion_planner.h"
#include "core/bots/terrain/terrain_search.h"
#include "core/search/distance.h"
#include "core/search/search_trace.h"

namespace coil {
namespace {

/// Each time this passes without progress, she grows bolder.
constexpr Tick kLongestWait = ticksIn(1500);
/// When that does not help, she spends the last part of each such spell on a stroll, to try from another
/// side.
constexpr Tick kSpell = ticksIn(12'000);
constexpr Tick kStrollTicks = ticksIn(3000);
constexpr int kStrollSteps = 14;
/// Steps for which she keeps to a plan that stays as safe as it was.
constexpr int kResolve = 5;
/// Steps of detour that an evasion knows the worth of.
constexpr int kDetour = 30;
/// She stays in a locker while a monster is this near, unless that has stood still for longer than a halt.
constexpr int kPassingSteps = 4;
constexpr Tick kLongestHalt = ticksIn(3000);

class HauntBot : public Pilot {
public:
    HauntBot(const World& world, Random random)
        : m_random(random),
          m_known(world),
          m_evasion(world.board().terrain(), m_known),
          m_distances(world.board().terrain()) {
        if (needsForecast(world))
            m_terrainSearch = &world.scratch<TerrainSearch>();
    }

    Input steer(const World& world, const Snake& girl) override {
        if (world.tick() < m_standsUntil)
            return {};
        const Cell from = girl.head.cell;
        const Entity& body = world.scene()[girl.body];
        const Tick period = std::max(static_cast<Tick>(body[Field::Period] / kInstantsPerTick), 1);
        m_known.update(girl);
        if (m_known.isHidingPlace(from) && isMonsterPassing(world, from)) {
            m_standsUntil = world.tick() + period;
            m_resolve = 0;
            return {};
        }
        const Tick stuckFor = world.tick() - m_known.lastProgress();
        const int impatience = std::min(stuckFor / kLongestWait, EvasionPlanner::kMostImpatience);
        if (stuckFor % kSpell < kSpell - kStrollTicks)
            m_stroll = kNoCell;
        else if (m_stroll == kNoCell)
            m_stroll = drawStroll(from);

        const BoardView view(world, girl, false);
        if (m_evasion.noteThreats({from, world.tick(), period, body[Field::SafeUntil], impatience}))
            evade(view);
        else
            headForGoal(view);
        if (m_terrainSearch && !isNextStepPossible(view))
            headForGoal(view);
        m_expected = m_plan.empty() ? from : m_plan.back();
        if (!m_plan.empty())
            m_plan.pop_back();
        if (const std::optional<Heading> heading = world.board().terrain().headingBetween(from, m_expected))
            return Input::towards(*heading);
        m_standsUntil = world.tick() + period;
        return {};
    }

    bool explain(const World& /*world*/, const Snake& girl, SearchTrace& trace) const override {
        trace.path.assign(1, girl.head.cell);
        std::unique_copy(m_plan.rbegin(), m_plan.rend(), std::back_inserter(trace.path));
        trace.searched.assign(m_distances.search().reached().begin(), m_distances.search().reached().end());
        return true;
    }

private:
    bool isKnownWay(Cell cell) const { return m_known.isKnown(cell) && m_known.isPassable(cell); }

    bool isMonsterPassing(const World& world, Cell girl) const {
        return std::ranges::any_of(m_known.threats(), [&](const Threat& threat) {
            return threat.nextStep + kLongestHalt > threat.seenAt &&
                   stepsBetween(world.surface(), girl, threat.pose.cell) <= kPassingSteps;
        });
    }

    Cell drawStroll(Cell from) {
        m_distances.flood(from,
                          [this](Cell cell, int steps) { return steps <= kStrollSteps && isKnownWay(cell); });
        const std::span<const Cell> cells = m_distances.search().reached();
        return m_random.pick(cells);
    }

    /// Plans the way to the nearest objective, or else to the nearest cell that has never been lit.
    void headForGoal(const BoardView& view) {
        const Cell from = view.snake().head.cell;
        const auto isGoal = [&](Cell cell) {
            return m_stroll != kNoCell
                       ? cell == m_stroll
                       : cell != from && (!m_known.isKnown(cell) || m_known.isObjective(cell));
        };
        m_resolve = 0;
        if (m_terrainSearch && planOnTerrain(view, *m_terrainSearch, isGoal))
            return;
        Cell goal = kNoCell;
        if (m_known.knowsOfObjectives())
            goal =
                m_distances.find(from, [this](Cell cell, int /*steps*/) { return isKnownWay(cell); }, isGoal);
        if (goal == kNoCell)
            goal = m_distances.find(
                from, [this](Cell cell, int /*steps*/) { return m_known.isPassable(cell); }, isGoal);
        m_distances.search().traceBack(goal == kNoCell ? from : goal, m_plan);
        m_plan.pop_back();
        if (m_terrainSearch && !isNextStepPossible(view))
            m_plan.clear();
    }

    /// False if the goals are too far for that. A door is no floor yet, so she makes for the cell before it.
    bool planOnTerrain(const BoardView& view, TerrainSearch& search, const CellTest& isGoal) {
        const Terrain& terrain = view.board().terrain();
        const auto doorBeside = [&](Cell cell) {
            for (const Heading heading : kHeadings)
                if (const Cell next = terrain.step({cell, heading}).cell;
                    next != kNoCell && !terrain.isFloor(next) && m_known.isObjective(next) && isGoal(next))
                    return next;
            return kNoCell;
        };
        const Cell from = view.snake().head.cell;
        if (doorBeside(from) != kNoCell && !view.world().isOnIce(view.snake())) {
            m_plan.assign(1, doorBeside(from));
            return true;
        }
        TerrainPlan plan;
        const TerrainSearch::Result result =
            search.find(view,
                        {.isGoal = [&](Cell cell) { return isGoal(cell) || doorBeside(cell) != kNoCell; },
                         .keepsGoals = !m_known.isDark()},
                        plan);
        if (result == TerrainSearch::Result::NoWay && isSpikes(terrain.tileAt(from)))
            search.escape(view, 1, plan);
        m_plan.clear();
        for (const Step& step : plan.steps) {
            if (terrain.tileAt(step.to.cell) ==
                Tile::Reserved) // Evasion knows no gates, so it aims no further.
                m_plan.clear();
            m_plan.push_back(step.to.cell);
        }
        return result != TerrainSearch::Result::TooFar;
    }

    /// Evasion knows nothing of spikes and ice.
    bool isNextStepPossible(const BoardView& view) const {
        const Forecast forecast(view);
        const Cell next = m_plan.empty() ? view.snake().head.cell : m_plan.back();
        const auto heading = view.board().terrain().headingBetween(view.snake().head.cell, next);
        if (!heading)
            return forecast.afterWaiting(forecast.present()).has_value();
        return !view.board().terrain().isFloor(next) || forecast.afterMove(forecast.present(), *heading);
    }

    void evade(const BoardView& view) {
        const Cell from = view.snake().head.cell;
        if (--m_resolve > 0 && from == m_expected && m_plan.size() > kResolve)
            if (const auto risk = m_evasion.riskOf(m_plan); risk && *risk <= m_risk)
                return;
        headForGoal(view);
        const auto known = std::ranges::find_if(m_plan, [this](Cell cell) { return m_known.isKnown(cell); });
        const int reach = static_cast<int>(m_plan.size()) + kDetour;
        m_distances.flood(known == m_plan.end() ? from : *known,
                          [&](Cell cell, int steps) { return steps <= reach && isKnownWay(cell); });
        m_evasion.search(m_distances, m_plan);
        m_risk = m_evasion.riskOf(m_plan).value_or(0);
        m_resolve = kResolve;
    }

    Random m_random;
    KnownWorld m_known;
    EvasionPlanner m_evasion;
    DistanceField m_distances;
    TerrainSearch* m_terrainSearch = nullptr; ///< Only where needsForecast().
    std::vector<Cell> m_plan;                 ///< Her cell after each step to come, the last first.
    Cell m_expected = kNoCell;                ///< Where her last step should have taken her.
    Cell m_stroll = kNoCell;
    int m_risk = 0;
    int m_resolve = 0;
    Tick m_standsUntil = 0;
};

} // namespace

std::unique_ptr<Pilot> makeHauntBot(const World& world, Random random) {
    return std::make_unique<HauntBot>(world, random);
}

} // namespace coil
