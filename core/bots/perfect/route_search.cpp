#include "core/bots/perfect/route_search.h"

namespace coil::perfect {
namespace {

constexpr int kMostNodes = 1 << 19;
constexpr int kWorkPerTip = 8;
constexpr int kWordsPerWork = 16;

/// Taken off a route's merit, in units of snugness, for each move that still lies between it and the food.
constexpr int kDistanceCost = 32;

/// Larger boards get a narrower search, to bound the cost of a move. Where the search has no room for every
/// cell, a long route narrows it further.
int widthFor(int cellCount, int deadline = 1) {
    const int width = std::clamp((1 << 20) / cellCount, 32, 256);
    return cellCount <= RouteSearch::kMostCells ? width
                                                : std::clamp(RouteSearch::kMostCells / deadline, 4, width);
}

} // namespace

RouteSearch::RouteSearch(const Terrain& terrain, const Journal& journal, const Scent& scent)
    : m_terrain(terrain),
      m_journal(journal),
      m_scent(scent),
      m_width(widthFor(journal.lanes().cellCount())),
      m_footprints(journal.lanes(), m_width, kMostCells),
      m_spotOf(journal.lanes().cellCount(), kNone) {
    m_nodes.reserve(kMostNodes);
    m_tips.reserve(kHeadings.size() * m_width);
    m_nextTips.reserve(m_tips.capacity());
    m_steps.reserve(m_width);
    m_spots.reserve(std::min<int>(m_spotOf.size(), kMostCells));
}

void RouteSearch::begin(TailForecast tail, int expected, int deadline) {
    m_width = widthFor(m_journal.lanes().cellCount(), deadline);
    m_tail = tail;
    m_tailAtMeal = tail.at(expected + 1);
    m_deadline = deadline;
    m_move = 1;
    m_nodes.assign(1, {kNone, m_journal.head()});
    m_tips.assign(1, {.node = m_nodes.front(), .fitsFrom = m_journal.fitsFrom()});
    m_arrival.reset();
    m_footprints.clear();
    for (const Spot& spot : m_spots)
        m_spotOf[spot.cell] = kNone;
    m_spots.clear();
}

bool RouteSearch::advance(Budget& budget) {
    // A body that does not fit may have to leave the lanes to get anywhere.
    const bool mayStray = m_journal.fitsFrom() > m_tail.tail;
    for (; !m_tips.empty() && hasRoom(); ++m_move) {
        if (budget.isSpent())
            return false;
        budget.spend(static_cast<int>(m_tips.size()) *
                     (kWorkPerTip + m_footprints.rowWords() / kWordsPerWork));
        for (int row = 0; row < std::ssize(m_tips); ++row) {
            const Cell cell = m_tips[row].node.cell;
            if (mayStray) {
                for (const Heading heading : kHeadings)
                    extend(row, m_terrain.step({cell, heading}).cell);
            } else {
                extend(row, m_journal.lanes().exits(cell).stay);
                extend(row, m_journal.lanes().exits(cell).cross);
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
    const int distance = m_scent.distance(cell);
    if (m_move + distance > m_deadline || m_journal.lastVisit(cell) >= m_tail.at(m_move) ||
        m_footprints.contains(row, cell))
        return;

    const Tip& from = m_tips[row];
    const Moment now = m_journal.now() + m_move - 1;
    const Moment fitsFrom =
        fitAfter(m_journal.lanes(), from.node.cell, cell, from.fitsFrom, now, [&](Site site) {
            return std::max(m_journal.lastVisit(site), m_footprints.contains(row, site) ? now : -1);
        });
    const bool eats = distance == 0;
    if (fitsFrom > m_tail.at(eats ? m_move : m_deadline))
        return;

    Spot& spot = spotAt(cell);
    const int snugness = from.snugness + spot.snugness.of(m_footprints, row);
    const Tip tip{.node = {static_cast<int>(m_nodes.size() - m_tips.size()) + row, cell},
                  .row = row,
                  .snugness = snugness,
                  .merit = snugness - Snugness::kMoveCost * m_move - kDistanceCost * distance,
                  .fitsFrom = fitsFrom};
    if (eats) {
        if (!m_arrival || tip.merit > m_arrival->merit)
            m_arrival = tip;
    } else if (spot.tip == kNone) {
        spot.tip = static_cast<int>(m_nextTips.size());
        m_nextTips.push_back(tip);
    } else if (tip.merit > m_nextTips[spot.tip].merit) {
        m_nextTips[spot.tip] = tip;
    }
}

void RouteSearch::keepBest() {
    m_tips.swap(m_nextTips);
    m_nextTips.clear();
    for (const Tip& tip : m_tips)
        m_spots[m_spotOf[tip.node.cell]].tip = kNone;
    if (std::ssize(m_tips) > m_width) {
        // The order is total, so every standard library keeps the same routes in the same places.
        std::ranges::sort(m_tips, std::greater{},
                          [](const Tip& tip) { return std::pair{tip.merit, tip.node.cell}; });
        m_tips.resize(m_width);
    }

    m_steps.clear();
    for (const Tip& tip : m_tips) {
        m_nodes.push_back(tip.node);
        m_steps.push_back({tip.row, tip.node.cell});
    }
    m_footprints.advance(m_steps);
}

RouteSearch::Spot& RouteSearch::spotAt(Cell cell) {
    if (m_spotOf[cell] == kNone) {
        m_spotOf[cell] = static_cast<int>(m_spots.size());
        m_spots.push_back({cell, Snugness(m_terrain, m_journal, cell, m_tailAtMeal)});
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
