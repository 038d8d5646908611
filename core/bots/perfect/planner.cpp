#include "core/bots/perfect/planner.h"

namespace coil::perfect {
namespace {

constexpr int kMostAttempts = 6;

/// Moves beyond the estimate that the search may spend on a snugger route.
int slackFor(int estimate) {
    return 6 + estimate / 8;
}

/// Moves by which the estimate is taken to have been too low, after some attempts have failed.
int allowanceFor(int estimate, int attempts) {
    return (slackFor(estimate) + 8) * ((1 << attempts) - 1);
}

} // namespace

Planner::Planner(const Terrain& terrain, PathHistory& history)
    : m_history(history), m_toFood(history), m_search(terrain, history, m_toFood) {
    const int longestRoute = std::min(history.lanes().cellCount(), RouteSearch::kMostCells);
    m_route.reserve(longestRoute);
    m_history.reserve(longestRoute);
}

void Planner::begin(std::span<const Cell> foods, TailForecast tail) {
    m_foods = foods;
    m_tail = tail;
    m_history.forgetBefore(tail.tail);
    m_fits = m_history.fitsFrom() == tail.tail && m_history.lanes().exits(m_history.head()).stay != kNoCell;
    m_route.clear();
    m_taken = 0;
    m_attempts = 0;
    m_tooEarly = 0;
    m_stride = 1;
    // By then the tail has left every cell that the body covers, and the head can have been everywhere.
    probe(2 * m_history.lanes().cellCount());
    m_lateEnough = FoodDistances::kFar;
}

bool Planner::advance(Budget& budget) {
    while (m_stage != Stage::Done) {
        if (!(m_stage == Stage::Searching ? m_search.advance(budget) : m_toFood.advance(budget)))
            return false;
        budget.spend(static_cast<int>(m_foods.size()));
        if (m_stage == Stage::Probing) {
            afterProbing();
        } else if (m_stage == Stage::Guiding) {
            m_search.begin(m_tail, m_deadline - slackFor(m_lateEnough), m_deadline);
            m_stage = Stage::Searching;
        } else {
            afterSearching();
        }
    }
    return true;
}

void Planner::probe(int deadline) {
    m_stage = Stage::Probing;
    m_deadline = deadline;
    m_toFood.begin(FoodDistances::Purpose::Probe, m_foods, m_tail, deadline);
}

/// Early deadlines are cheap to probe, so this gallops up from below before it halves the interval.
void Planner::afterProbing() {
    if (const int distance = m_toFood.distanceFromHead(); distance != FoodDistances::kFar) {
        m_lateEnough = m_deadline;
        m_tooEarly = std::max(m_tooEarly, distance - 1);
    } else if (m_lateEnough != FoodDistances::kFar) {
        m_tooEarly = m_deadline;
    } else {
        m_stage = Stage::Done;
        return;
    }
    const int half = (m_lateEnough - m_tooEarly) / 2;
    if (half == 0)
        return guide();
    m_stride = std::min(m_stride, half);
    probe(m_tooEarly + m_stride);
    m_stride *= 4;
}

void Planner::guide() {
    m_stage = Stage::Guiding;
    m_deadline = m_lateEnough + allowanceFor(m_lateEnough, m_attempts) + slackFor(m_lateEnough);
    m_toFood.begin(FoodDistances::Purpose::Guide, m_foods, m_tail, m_deadline);
}

void Planner::afterSearching() {
    m_search.writeRoute(m_route);
    if (m_history.fitAfter(m_route) > m_tail.at(static_cast<int>(m_route.size())))
        m_route.clear();
    if (m_route.empty() && m_search.hasRoom() && ++m_attempts < kMostAttempts)
        guide();
    else
        m_stage = Stage::Done;
}

Cell Planner::takeMove() {
    const Cell cell = m_route.empty() ? nextOnTour() : m_route[m_taken++];
    m_history.record(cell);
    return cell;
}

/// The path since the plan began is part of a tour, so one exit keeps all of it fitting until it has covered
/// every cell. The tail is not waited for: that is what makes the food certain to be reached.
Cell Planner::nextOnTour() const {
    const Cell head = m_history.head();
    const auto [stay, cross] = m_history.lanes().exits(head);
    const auto cost = [&](Cell cell) {
        return std::pair{m_history.fitAfter(head, cell, m_history.fitsFrom()), m_toFood.distance(cell)};
    };
    return cross != kNoCell && cost(cross) < cost(stay) ? cross : stay;
}

} // namespace coil::perfect
