#include "core/bots/haunt/haunt_bot.h"

#include "core/bots/haunt/evasion_planner.h"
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
          m_distances(world.board().terrain()) {}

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

        if (m_evasion.noteThreats({from, world.tick(), period, body[Field::SafeUntil], impatience}))
            evade(from);
        else
            headForGoal(from);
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
    void headForGoal(Cell from) {
        const auto isGoal = [&](Cell cell) {
            return m_stroll != kNoCell
                       ? cell == m_stroll
                       : cell != from && (!m_known.isKnown(cell) || m_known.isObjective(cell));
        };
        Cell goal = kNoCell;
        if (m_known.knowsOfObjectives())
            goal =
                m_distances.find(from, [this](Cell cell, int /*steps*/) { return isKnownWay(cell); }, isGoal);
        if (goal == kNoCell)
            goal = m_distances.find(
                from, [this](Cell cell, int /*steps*/) { return m_known.isPassable(cell); }, isGoal);
        m_distances.search().traceBack(goal == kNoCell ? from : goal, m_plan);
        m_plan.pop_back();
        m_resolve = 0;
    }

    void evade(Cell from) {
        if (--m_resolve > 0 && from == m_expected && m_plan.size() > kResolve)
            if (const auto risk = m_evasion.riskOf(m_plan); risk && *risk <= m_risk)
                return;
        headForGoal(from);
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
    std::vector<Cell> m_plan;  ///< Her cell after each step to come, the last first.
    Cell m_expected = kNoCell; ///< Where her last step should have taken her.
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
