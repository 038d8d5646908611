#include "core/bots/food_route.h"

#include "core/search/distance.h"
#include "core/search/search_trace.h"

namespace coil {
namespace {

/// The most cells that the breadth-first search takes in.
constexpr int kNearby = 2048;
/// A body that comes to lie across the route is noticed this many cells ahead.
constexpr int kForesight = 5;
/// A search that failed is paid off at this many cells a move before another is tried.
constexpr int kCellsPerRest = 64;

} // namespace

FoodRoute::FoodRoute(const Board& board)
    : m_search(board.terrain()), m_aStar(board.terrain(), board.openCells()) {}

Cell FoodRoute::next(const BoardView& view, const Steps& steps) {
    if (!m_cells.empty())
        m_cells.pop_back();
    m_isNew = false;
    if (!holds(view, steps))
        plan(view, steps);
    return m_cells.empty() ? kNoCell : m_cells.back();
}

bool FoodRoute::holds(const BoardView& view, const Steps& steps) const {
    if (m_cells.empty() || view.board().itemAt(m_cells.front()) == kNoEntity)
        return false;
    return steps.find(m_cells.back()) &&
           (std::ssize(m_cells) <= kForesight || view.isOpen(m_cells.end()[-1 - kForesight]));
}

void FoodRoute::plan(const BoardView& view, const Steps& steps) {
    const Board& board = view.board();
    m_cells.clear();
    m_rest = std::max(m_rest - 1, 0);
    if (m_rest > 0 || board.itemCount() == 0)
        return;

    m_farRoute.clear();
    m_search.clear();
    for (const Step& step : steps)
        m_search.addSource(step.to.cell);
    const Cell food = m_search.find([&view](Cell cell) { return view.isOpen(cell); },
                                    [&board](Cell cell) { return board.itemAt(cell) != kNoEntity; }, kNearby);
    if (food != kNoCell)
        m_search.traceBack(food, m_cells);
    else if (std::ssize(m_search.reached()) >= kNearby)
        planFar(view);

    if (m_cells.empty())
        giveUp();
    else if (steps.find(m_cells.back()))
        m_isNew = true;
    else // It starts with a step that is barred just now. The next move can try again.
        m_cells.clear();
}

void FoodRoute::planFar(const BoardView& view) {
    const Surface& surface = view.world().surface();
    const Cell head = view.snake().head.cell;
    std::pair<int, Cell> nearest{BoardView::kForever, kNoCell};
    for (const Entity& entity : view.world().scene().entities()) {
        if (entity.kind == Kind::Item) {
            const Cell cell = surface.cellAt(entity.place);
            nearest = std::min(nearest, {stepsBetween(surface, head, cell), cell});
        }
    }
    if (m_aStar.find(head, nearest.second, m_farRoute))
        m_cells.assign(m_farRoute.cells().rbegin(), m_farRoute.cells().rend() - 1);
}

void FoodRoute::giveUp() {
    m_cells.clear();
    m_rest = static_cast<int>(m_search.reached().size()) / kCellsPerRest;
}

void FoodRoute::explain(const World& world, const Snake& snake, SearchTrace& trace) const {
    trace.path.clear();
    if (!m_cells.empty() && m_cells.back() == snake.head.cell)
        trace.path.assign(m_cells.rbegin(), m_cells.rend());
    if (m_farRoute.cells().empty())
        trace.searched.assign(m_search.reached().begin(), m_search.reached().end());
    else
        m_farRoute.listSearched(world.surface(), trace.searched);
}

} // namespace coil
