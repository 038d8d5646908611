#include "core/bots/haunt/evasion_planner.h"

#include <utility>

namespace coil {
namespace {

// In steps.
constexpr int kStepsAhead = 28;
constexpr int kGuardedSteps = 9; // from her goal, within which a monster in her way is worth luring off
constexpr int kConcern = 12;
constexpr int kStroll = 3; // that a wanderer is expected to keep straight on for

// Futures that are kept at each step.
constexpr int kCheapest = 36;
constexpr int kSafest = 12;
constexpr int kSorts = 4 * Vicinity::kMostCells;

// Costs.
constexpr int kStep = 10;
constexpr int kBesideAMonster = 16;
constexpr int kNearAMonster = 3;
constexpr int kOutrun = 8;

struct Habits {
    int notice; ///< Cells within which it starts a chase.
    Tick chasePeriod;
};
constexpr int kSight = 6;

constexpr Habits habitsOf(Figure figure) {
    switch (figure) {
    case Figure::Runner: return {kSight, ticksIn(140)};
    case Figure::Glower: return {3, ticksIn(215)};
    case Figure::Hound: return {0, ticksIn(250)};
    default: return {kSight, ticksIn(250)};
    }
}

} // namespace

bool EvasionPlanner::noteThreats(const Situation& situation) {
    m_situation = situation;
    m_vicinity.centreOn(situation.girl);
    const auto indexOf = [this](const Threat& threat) { return m_vicinity.indexOf(threat.pose.cell); };
    m_threats.clear();
    std::ranges::copy_if(m_known.threats(), std::back_inserter(m_threats), [&](const Threat& threat) {
        return indexOf(threat) != Vicinity::kOutside && m_vicinity.steps(indexOf(threat), 0) <= kConcern;
    });
    std::ranges::sort(m_threats, {},
                      [&](const Threat& threat) { return std::pair(indexOf(threat), threat.id); });
    m_threats.resize(std::min<std::size_t>(m_threats.size(), kMostMonsters));

    m_present = {};
    std::ranges::transform(m_threats, m_present.monsters.begin(),
                           [this](const Threat& threat) { return predict(threat); });
    return !m_threats.empty();
}

EvasionPlanner::PredictedMonster EvasionPlanner::predict(const Threat& threat) const {
    const Index cell = m_vicinity.indexOf(threat.pose.cell);
    const Tick wait = threat.nextStep - m_situation.now;
    PredictedMonster predicted{cell, cell, static_cast<std::int16_t>(std::max(wait, 0)),
                               threat.target != kNoCell};
    if (predicted.isHunting) {
        predicted.goal = std::max<Index>(m_vicinity.indexOf(threat.target), 0);
    } else if (wait >= 0 && threat.period > 0) {
        Pose ahead = m_terrain.step(threat.pose);
        for (int step = 0; step < kStroll && m_vicinity.indexOf(ahead.cell) != Vicinity::kOutside; ++step)
            predicted.goal = m_vicinity.indexOf(std::exchange(ahead, m_terrain.step(ahead)).cell);
    }
    return predicted;
}

std::optional<int> EvasionPlanner::riskOf(std::span<const Cell> plan) {
    Future future = m_present;
    for (int step = 0; step < std::ssize(plan); ++step)
        if (const Index girl = m_vicinity.indexOf(plan[plan.size() - 1 - step]);
            girl == Vicinity::kOutside || !advance(future, girl, step))
            return std::nullopt;
    return future.risk;
}

void EvasionPlanner::search(const DistanceField& toGoal, std::vector<Cell>& plan) {
    m_futures.assign(1, m_present);
    m_offerOfSort.assign(kSorts, -1);
    int first = 0; // of the latest step's futures, and the cheapest of them
    for (int step = 0; step < kStepsAhead; ++step) {
        m_offered.clear();
        for (int parent = first; parent < std::ssize(m_futures); ++parent)
            branch(parent, step, toGoal);
        if (m_offered.empty())
            break;
        first = static_cast<int>(m_futures.size());
        keepMostPromising();
    }
    plan.clear();
    for (int index = first; index > 0; index = m_futures[index].parent)
        plan.push_back(m_vicinity.cellOf(m_futures[index].girl));
}

void EvasionPlanner::branch(int parent, int step, const DistanceField& toGoal) {
    const Index from = m_futures[parent].girl;
    const auto stepsToGoal = [&](Index index) {
        const Cell cell = m_vicinity.cellOf(index);
        return toGoal.search().hasReached(cell) ? toGoal.stepsTo(cell) : m_terrain.surface().cellCount();
    };
    const auto [east, south, west, north] = m_vicinity.neighboursOf(from);
    for (const Index girl : {east, south, west, north, from}) {
        Future future = m_futures[parent];
        if (girl == Vicinity::kOutside || !m_known.isKnown(m_vicinity.cellOf(girl)) ||
            !advance(future, girl, step))
            continue;
        const int left = stepsToGoal(girl);
        if (left == 0 && future.arrival < 0)
            future.arrival = static_cast<std::int16_t>(step);
        // Of two ways to one place, the one that gets nearer sooner wins, or she would put everything off.
        future.delay += future.arrival < 0 ? std::min(left, 100) : 0;
        future.cost = future.risk + kStep * (future.arrival < 0 ? step + left : future.arrival);
        for (std::size_t index = 0; index < m_threats.size() && future.arrival < 0; ++index)
            if (const int guard = stepsToGoal(future.monsters[index].cell); guard < left)
                future.cost += kStep * m_situation.impatience * std::max(kGuardedSteps - guard, 0);
        future.parent = parent;
        future.sort = 4 * girl + 2 * (future.arrival >= 0) +
                      std::ranges::any_of(future.monsters, &PredictedMonster::isHunting);

        int& rival = m_offerOfSort[future.sort];
        if (rival < 0) {
            rival = static_cast<int>(m_offered.size());
            m_offered.push_back(future);
        } else if (future.rank() < m_offered[rival].rank()) {
            m_offered[rival] = future;
        }
    }
}

void EvasionPlanner::keepMostPromising() {
    for (const Future& future : m_offered)
        m_offerOfSort[future.sort] = -1;
    std::ranges::sort(m_offered, {}, &Future::rank);
    if (std::ssize(m_offered) > kCheapest + kSafest) {
        std::ranges::sort(std::span(m_offered).subspan(kCheapest), {},
                          [](const Future& future) { return std::pair(-future.gap, future.rank()); });
        m_offered.resize(kCheapest + kSafest);
    }
    m_futures.insert(m_futures.end(), m_offered.begin(), m_offered.end());
}

bool EvasionPlanner::advance(Future& future, Index girl, int step) {
    const bool isSafe = m_situation.now + (step + 1) * m_situation.period < m_situation.safeUntil;
    const bool isHidden = m_known.isHidingPlace(m_vicinity.cellOf(girl));
    future.girl = girl;
    future.gap = kConcern;
    for (std::size_t index = 0; index < m_threats.size(); ++index) {
        PredictedMonster& predicted = future.monsters[index];
        if (!isSafe && !advance(predicted, m_threats[index], isHidden ? Vicinity::kOutside : girl))
            return false;
        if (isHidden)
            continue;
        const int gap = m_vicinity.steps(girl, predicted.cell);
        const bool isOutrun = predicted.isHunting && predicted.goal == girl &&
                              habitsOf(m_threats[index].figure).chasePeriod < m_situation.period;
        future.gap = std::min(future.gap, gap);
        future.risk += (kMostImpatience + 1 - m_situation.impatience) * ((gap <= 1   ? kBesideAMonster
                                                                          : gap == 2 ? kNearAMonster
                                                                                     : 0) +
                                                                         (isOutrun ? kOutrun : 0));
    }
    return true;
}

bool EvasionPlanner::advance(PredictedMonster& predicted, const Threat& threat, Index girl) {
    const Habits habits = habitsOf(threat.figure);
    Tick wait = predicted.wait;
    while (predicted.cell != girl) {
        if (const int range = predicted.isHunting ? kSight : habits.notice;
            range > 0 && girl != Vicinity::kOutside && m_vicinity.sees(predicted.cell, girl, range) &&
            (predicted.isHunting || threat.cone == Cone{} ||
             canSee(m_known.map(), m_vicinity.cellOf(predicted.cell), m_vicinity.cellOf(girl), range,
                    threat.cone))) {
            if (!std::exchange(predicted.isHunting, true))
                wait = kExpectedStartle;
            predicted.goal = girl;
        }
        const auto isNearer = [&](Index index) {
            return index != Vicinity::kOutside &&
                   m_vicinity.steps(index, predicted.goal) < m_vicinity.steps(predicted.cell, predicted.goal);
        };
        const auto& neighbours = m_vicinity.neighboursOf(predicted.cell);
        const auto* next =
            wait < m_situation.period ? std::ranges::find_if(neighbours, isNearer) : neighbours.end();
        if (next == neighbours.end()) {
            predicted.wait = static_cast<std::int16_t>(std::max(wait - m_situation.period, 0));
            return true;
        }
        predicted.cell = *next;
        const Tick seen = threat.period > 0 ? threat.period : habits.chasePeriod;
        wait += predicted.isHunting ? std::min(seen, habits.chasePeriod) : seen;
    }
    return false;
}

} // namespace coil
