#include "core/bots/perfect/route_search.h"

namespace coil::perfect {
namespace {

constexpr int kMostNodes = 1 << 19;
constexpr int kWorkPerRoute = 8;
constexpr int kWordsPerWork = 16;

/// Taken off a route's merit, in units of compactness, for each move that still lies between it and the food.
constexpr int kDistanceCost = 32;

/// Larger boards get a narrower search, to bound the cost of a move. Where the search has no room for every
/// cell, a long route narrows it further.
int widthFor(int cellCount, int deadline = 1) {
    const int width = std::clamp((1 << 20) / cellCount, 32, 256);
    return cellCount <= RouteSearch::kMostCells ? width
                                                : std::clamp(RouteSearch::kMostCells / deadline, 4, width);
}

} // namespace

RouteSearch::RouteSearch(const Terrain& terrain, const PathHistory& history, const FoodDistances& toFood)
    : m_terrain(terrain),
      m_history(history),
      m_toFood(toFood),
      m_width(widthFor(history.lanes().cellCount())),
      m_visitedSites(history.lanes(), m_width, kMostCells),
      m_spotOf(history.lanes().cellCount(), kNone) {
    m_nodes.reserve(kMostNodes);
    m_ends.reserve(kHeadings.size() * m_width);
    m_nextEnds.reserve(m_ends.capacity());
    m_steps.reserve(m_width);
    m_spots.reserve(std::min<int>(m_spotOf.size(), kMostCells));
}

void RouteSearch::begin(TailForecast tail, int expected, int deadline) {
    m_width = widthFor(m_history.lanes().cellCount(), deadline);
    m_tail = tail;
    m_tailAtMeal = tail.at(expected + 1);
    m_deadline = deadline;
    m_move = 1;
    m_nodes.assign(1, {kNone, m_history.head()});
    m_ends.assign(1, {.node = m_nodes.front(), .fitsFrom = m_history.fitsFrom()});
    m_arrival.reset();
    m_visitedSites.clear();
    for (const Spot& spot : m_spots)
        m_spotOf[spot.cell] = kNone;
    m_spots.clear();
}

bool RouteSearch::advance(Budget& budget) {
    // A body that does not fit may have to leave the lanes to get anywhere.
    const bool mayStray = m_history.fitsFrom() > m_tail.tail;
    for (; !m_ends.empty() && hasRoom(); ++m_move) {
        if (budget.isSpent())
            return false;
        budget.spend(static_cast<int>(m_ends.size()) *
                     (kWorkPerRoute + m_visitedSites.rowWords() / kWordsPerWork));
        for (int row = 0; row < std::ssize(m_ends); ++row) {
            const Cell cell = m_ends[row].node.cell;
            if (mayStray) {
                for (const Heading heading : kHeadings)
                    extend(row, m_terrain.step({cell, heading}).cell);
            } else {
                extend(row, m_history.lanes().exits(cell).stay);
                extend(row, m_history.lanes().exits(cell).cross);
            }
        }
        keepBest();
    }
    return true;
}

bool RouteSearch::hasRoom() const {
    return std::ssize(m_nodes) + m_width <= kMostNodes &&
           std::ssize(m_spots) + std::ssize(kHeadings) * m_width <= kMostCells;
}

void RouteSearch::extend(int row, Cell cell) {
    if (cell == kNoCell)
        return;
    const int distance = m_toFood.distance(cell);
    if (m_move + distance > m_deadline || m_history.lastVisit(cell) >= m_tail.at(m_move) ||
        m_visitedSites.contains(row, cell))
        return;

    const RouteEnd& from = m_ends[row];
    const MoveNumber now = m_history.now() + m_move - 1;
    const MoveNumber fitsFrom =
        fitAfter(m_history.lanes(), from.node.cell, cell, from.fitsFrom, now, [&](Site site) {
            return std::max(m_history.lastVisit(site), m_visitedSites.contains(row, site) ? now : -1);
        });
    const bool eats = distance == 0;
    if (fitsFrom > m_tail.at(eats ? m_move : m_deadline))
        return;

    Spot& spot = spotAt(cell);
    const int compactness = from.compactness + spot.compactness.of(m_visitedSites, row);
    const RouteEnd end{.node = {static_cast<int>(m_nodes.size() - m_ends.size()) + row, cell},
                       .row = row,
                       .compactness = compactness,
                       .merit = compactness - Compactness::kMoveCost * m_move - kDistanceCost * distance,
                       .fitsFrom = fitsFrom};
    if (eats) {
        if (!m_arrival || end.merit > m_arrival->merit)
            m_arrival = end;
    } else if (spot.end == kNone) {
        spot.end = static_cast<int>(m_nextEnds.size());
        m_nextEnds.push_back(end);
    } else if (end.merit > m_nextEnds[spot.end].merit) {
        m_nextEnds[spot.end] = end;
    }
}

void RouteSearch::keepBest() {
    m_ends.swap(m_nextEnds);
    m_nextEnds.clear();
    for (const RouteEnd& end : m_ends)
        m_spots[m_spotOf[end.node.cell]].end = kNone;
    if (std::ssize(m_ends) > m_width) {
        // The order is total, so every standard library keeps the same routes in the same places.
        std::ranges::sort(m_ends, std::greater{},
                          [](const RouteEnd& end) { return std::pair{end.merit, end.node.cell}; });
        m_ends.resize(m_width);
    }

    m_steps.clear();
    for (const RouteEnd& end : m_ends) {
        m_nodes.push_back(end.node);
        m_steps.push_back({end.row, end.node.cell});
    }
    m_visitedSites.advance(m_steps);
}

RouteSearch::Spot& RouteSearch::spotAt(Cell cell) {
    if (m_spotOf[cell] == kNone) {
        m_spotOf[cell] = static_cast<int>(m_spots.size());
        m_spots.push_back({cell, Compactness(m_terrain, m_history, cell, m_tailAtMeal)});
    }
    return m_spots[m_spotOf[cell]];
}

void RouteSearch::writeRoute(std::vector<Cell>& route) const {
    route.clear();
    if (!m_arrival)
        return;
    for (Node node = m_arrival->node; node.parent != kNone; node = m_nodes[node.parent])
        route.push_back(node.cell);
    std::ranges::reverse(route);
}

void RouteSearch::writeSearched(std::vector<Cell>& cells) const {
    cells.resize(m_spots.size());
    std::ranges::transform(m_spots, cells.begin(), &Spot::cell);
}

} // namespace coil::perfect
