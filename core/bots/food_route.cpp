#include "core/bots/food_route.h"

#include "core/search/distance.h"
#include "core/search/search_trace.h"

namespace coil {
namespace {

/// The most cells that the breadth-first search takes in.
constexpr int kNearby = 2048;
/// The same in search of the dark, to which A* knows no way.
constexpr int kMostExplored = 16 * kNearby;
/// A monster that comes near the route is noticed this many cells ahead.
constexpr int kWariness = 10;
/// A body that comes to lie across the route is noticed this many cells ahead.
constexpr int kForesight = 5;
/// A search that failed is paid off at this many cells a move before another is tried.
constexpr int kCellsPerRest = 64;

} // namespace

FoodRoute::FoodRoute(Scratch& scratch, const Aims& aims, const MonsterRisks& risks)
    : m_aims(aims), m_risks(risks), m_search(scratch.search), m_aStar(scratch.aStar) {}

Cell FoodRoute::next(const BoardView& view, const Steps& steps) {
    if (!m_cells.empty())
        m_cells.pop_back();
    m_isNew = false;
    if (!holds(steps))
        plan(view, steps);
    return m_cells.empty() ? kNoCell : m_cells.back();
}

bool FoodRoute::holds(const Steps& steps) const {
    if (m_cells.empty() || m_aims.all().empty() || m_aims.all().front() != m_firstAim ||
        !m_aims.isGoal(m_aim, m_cells.front()))
        return false;
    const auto ahead = std::span(m_cells).last(std::min<std::size_t>(m_cells.size(), kWariness));
    if (m_risks.hasMonsters() && !std::ranges::all_of(ahead, [this](Cell cell) { return isSafe(cell); }))
        return false;
    return steps.find(m_cells.back()) &&
           (std::ssize(m_cells) <= kForesight || m_aims.seemsOpen(m_cells.end()[-1 - kForesight]));
}

void FoodRoute::plan(const BoardView& view, const Steps& steps) {
    m_cells.clear();
    m_rest = std::max(m_rest - 1, 0);
    if (m_rest > 0 || m_aims.all().empty())
        return;
    m_firstAim = m_aims.all().front();
    for (const Aim aim : m_aims.all()) {
        m_aim = aim;
        planFor(view, steps);
        if (!m_cells.empty())
            break;
    }
    if (m_cells.empty())
        giveUp();
    else if (steps.find(m_cells.back()))
        m_isNew = true;
    else // It starts with a step that is barred just now. The next move can try again.
        m_cells.clear();
}

void FoodRoute::planFor(const BoardView& view, const Steps& steps) {
    m_farRoute.clear();
    m_search.clear();
    for (const Step& step : steps)
        m_search.addSource(step.to.cell);
    const int limit = m_aim.sort == Aim::Sort::Unexplored ? kMostExplored : kNearby;
    const Cell goal = m_search.find([this](Cell cell) { return m_aims.seemsOpen(cell) && isSafe(cell); },
                                    [this](Cell cell) { return m_aims.isGoal(m_aim, cell); }, limit);
    m_searched.assign(m_search.reached().begin(), m_search.reached().end());
    if (goal != kNoCell)
        m_search.traceBack(goal, m_cells);
    else if (std::ssize(m_search.reached()) >= limit)
        planFar(view);
}

void FoodRoute::planFar(const BoardView& view) {
    const Surface& surface = view.world().surface();
    const Cell head = view.snake().head.cell;
    std::pair<int, Cell> nearest{BoardView::kForever, kNoCell};
    for (const Entity& entity : view.world().scene().entities()) {
        if (entity.kind == (m_aim.sort == Aim::Sort::Exit ? Kind::Prop : Kind::Item)) {
            if (const Cell cell = surface.cellAt(entity.place);
                m_aim.sort != Aim::Sort::Unexplored && m_aims.isGoal(m_aim, cell))
                nearest = std::min(nearest, {stepsBetween(surface, head, cell), cell});
        }
    }
    if (nearest.second != kNoCell && m_aStar.find(head, nearest.second, m_farRoute))
        m_cells.assign(m_farRoute.cells().rbegin(), m_farRoute.cells().rend() - 1);
}

void FoodRoute::giveUp() {
    m_cells.clear();
    m_rest = static_cast<int>(m_searched.size()) / kCellsPerRest;
    if (m_risks.hasMonsters()) // They soon move out of the way.
        m_rest /= 4;
}

void FoodRoute::explain(const World& world, const Snake& snake, SearchTrace& trace) const {
    trace.path.clear();
    if (!m_cells.empty() && m_cells.back() == snake.head.cell)
        trace.path.assign(m_cells.rbegin(), m_cells.rend());
    if (m_farRoute.cells().empty())
        trace.searched = m_searched;
    else
        m_farRoute.listSearched(world.surface(), trace.searched);
}

} // namespace coil
