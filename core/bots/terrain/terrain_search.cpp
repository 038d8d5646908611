#include "core/bots/terrain/terrain_search.h"

#include "core/rules/terrain/gate_flood.h"
#include "core/scene/spikes.h"

namespace coil {
namespace {

/// A map of up to this many cells is searched as a puzzle. On a larger one a search only looks round.
constexpr int kLargestPuzzle = 16'384;
// In Prospects.
constexpr int kPuzzleWork = 40'000;
constexpr int kNearbyWork = 1500;
constexpr int kEscapeWork = 600;
/// A search settles for the best of this many goals, or gives up after this many without a way on.
constexpr int kMostGoalsTried = 24;
constexpr int kMovesChecked = 32;
constexpr int kMomentsOfSpikes = 24;

} // namespace

TerrainSearch::TerrainSearch(const Board& board)
    : m_terrain(board.terrain()), m_lastVisits(m_terrain.surface().cellCount(), -1) {
    if (m_terrain.surface().cellCount() <= kLargestPuzzle)
        m_flood.emplace(m_terrain);
}

TerrainSearch::Result TerrainSearch::find(const BoardView& view, const Query& query, TerrainPlan& plan) {
    const Forecast forecast(view);
    m_work = 0;
    const Result result = search(view, forecast, query, false, plan);
    return result == Result::NoWay && forecast.hasMetSpikes() ? search(view, forecast, query, true, plan)
                                                              : result;
}

TerrainSearch::Result TerrainSearch::search(const BoardView& view, const Forecast& forecast,
                                            const Query& query, bool countsTime, TerrainPlan& plan) {
    for (const Cell cell : m_searched)
        m_lastVisits[cell] = -1;
    m_searched.clear();
    m_visits.clear();
    m_tree.assign(1, forecast.present());
    plan = {};

    const int mostWork = m_flood ? kPuzzleWork : kNearbyWork;
    const Outlook atPresent = query.keepsGoals ? outlookFrom(view, 0, query.isGoal) : Outlook{};
    const auto meritOf = [&](int goal) {
        const Outlook outlook = atPresent.cells > 0 ? outlookFrom(view, goal, query.isGoal) : Outlook{};
        return std::pair(outlook.goals >= atPresent.goals, 2 * outlook.cells >= atPresent.cells);
    };
    std::pair<bool, bool> bestMerit;
    int index = 0;
    for (int tried = 0;
         index < std::ssize(m_tree) && std::ssize(m_tree) < mostWork && tried < kMostGoalsTried; ++index) {
        const Prospect from = m_tree[index];
        if (index > 0 && query.isGoal(from.cell())) {
            ++tried;
            const std::size_t size = m_tree.size();
            const std::pair merit = meritOf(index);
            m_escapeWork = kEscapeWork;
            m_furthest = index;
            if ((plan.goal == kNoCell || merit > bestMerit) &&
                (query.escapeMoves == 0 || extend(forecast, index, from.moves + query.escapeMoves))) {
                writePlan(m_furthest, plan);
                plan.goal = from.cell();
                bestMerit = merit;
            }
            m_work += kEscapeWork - m_escapeWork;
            m_tree.resize(size);
            if (bestMerit == std::pair(true, true))
                break;
        }
        for (const int turn : {0, -1, 1, 2})
            if (const auto next = forecast.afterMove(from, turned(from.step.to.heading, turn)))
                offer(forecast, query, countsTime, *next, index);
        if (const auto next = countsTime ? forecast.afterWaiting(from) : std::nullopt)
            offer(forecast, query, countsTime, *next, index);
    }
    m_work += static_cast<int>(m_tree.size());
    if (plan.goal != kNoCell)
        return Result::Found;
    return std::ssize(m_tree) < mostWork ? Result::NoWay : Result::TooFar;
}

void TerrainSearch::offer(const Forecast& forecast, const Query& query, bool countsTime, Prospect next,
                          int parent) {
    const Cell cell = next.cell();
    const rules::ColourSet pressed = next.pressed();
    // Elsewhere a shortest way never needs the one turn that its heading forbids.
    const bool headingMatters = !isFirm(m_terrain.tileAt(cell)) || query.isGoal(cell) || pressed != 0;
    const Instant moment = next.time / kInstantsPerTick % kSpikeCycle * kMomentsOfSpikes / kSpikeCycle;
    const std::uint64_t state = (pressed != 0 ? static_cast<std::uint64_t>(next.lastPlate) << 32 : 0) |
                                (countsTime ? static_cast<std::uint64_t>(moment) << 24 : 0) | pressed << 16 |
                                next.thrown << 8 | (headingMatters ? indexOf(next.step.to.heading) + 1U : 0U);
    int& last = m_lastVisits[cell];
    for (int visit = last; visit >= 0; visit = m_visits[visit].next)
        if (m_visits[visit].state == state)
            return;
    next.parent = parent;
    const bool moves = cell != m_tree[parent].cell();
    if ((query.mayEnter && !query.mayEnter(cell)) ||
        (moves && (last >= 0 || cell == m_tree.front().cell()) && forecast.crossesItself(m_tree, next)))
        return;
    if (last < 0)
        m_searched.push_back(cell);
    m_visits.push_back({state, last});
    last = static_cast<int>(m_visits.size()) - 1;
    m_tree.push_back(next);
}

/// Depth first. It does not end on ice or spikes, whose worst may be still to come.
bool TerrainSearch::extend(const Forecast& forecast, int from, int until) {
    const Prospect prospect = m_tree[from];
    const bool isDone = prospect.moves >= until && m_terrain.tileAt(prospect.cell()) != Tile::Ice &&
                        !isSpikes(m_terrain.tileAt(prospect.cell()));
    if (isDone || prospect.moves > m_tree[m_furthest].moves)
        m_furthest = from;
    if (isDone)
        return true;
    for (const int turn : {0, 1, -1, 2}) {
        std::optional<Prospect> next = forecast.afterMove(prospect, turned(prospect.step.to.heading, turn));
        if (!next || m_escapeWork == 0)
            continue;
        next->parent = from;
        if (forecast.crossesItself(m_tree, *next))
            continue;
        --m_escapeWork;
        m_tree.push_back(*next);
        if (extend(forecast, static_cast<int>(m_tree.size()) - 1, until))
            return true;
    }
    return false;
}

int TerrainSearch::escape(const BoardView& view, int moves, TerrainPlan& plan, std::optional<Heading> first) {
    const Forecast forecast(view);
    plan = {};
    m_tree.assign(1, forecast.present());
    if (first) {
        const std::optional<Prospect> next = forecast.afterMove(forecast.present(), *first);
        if (!next)
            return 0;
        m_tree.emplace_back(*next).parent = 0;
    }
    m_escapeWork = kEscapeWork;
    m_furthest = static_cast<int>(m_tree.size()) - 1;
    const bool escapes = extend(forecast, m_furthest, moves);
    writePlan(m_furthest, plan);
    return escapes ? moves : std::min(m_tree[m_furthest].moves, moves - 1);
}

bool TerrainSearch::holds(const BoardView& view, const TerrainPlan& plan) {
    const Forecast forecast(view);
    m_tree.assign(1, forecast.present());
    for (auto step = plan.steps.rbegin(); step != plan.steps.rend() && std::ssize(m_tree) <= kMovesChecked;
         ++step) {
        std::optional<Prospect> next = forecast.afterMove(m_tree.back(), step->course);
        if (!next || next->cell() != step->to.cell)
            return false;
        next->parent = static_cast<int>(m_tree.size()) - 1;
        if (forecast.crossesItself(m_tree, *next))
            return false;
        m_tree.push_back(*next);
    }
    return !plan.steps.empty();
}

void TerrainSearch::writePlan(int last, TerrainPlan& plan) const {
    plan.steps.clear();
    for (int index = last; index > 0; index = m_tree[index].parent)
        plan.steps.push_back(m_tree[index].step);
}

TerrainSearch::Outlook TerrainSearch::outlookFrom(const BoardView& view, int index, const CellTest& isGoal) {
    if (!m_flood)
        return {};
    const Prospect& prospect = m_tree[index];
    std::vector<Cell> pits;
    for (int before = prospect.parent; before >= 0; before = m_tree[before].parent)
        if (m_terrain.tileAt(m_tree[before].cell()) == Tile::Crumbling)
            pits.push_back(m_tree[before].cell());
    std::ranges::sort(pits);
    m_flood->clear();
    m_flood->addSource(prospect.cell());
    rules::floodPastGates(view.world(), {prospect.thrown, view.length() + prospect.grown, pits}, *m_flood,
                          kLargestPuzzle + 1);
    return {static_cast<int>(std::ranges::count_if(m_flood->reached(), isGoal)),
            static_cast<int>(m_flood->reached().size())};
}

} // namespace coil
