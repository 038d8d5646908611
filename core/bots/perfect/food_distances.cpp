#include "core/bots/perfect/food_distances.h"

namespace coil::perfect {

FoodDistances::FoodDistances(const PathHistory& history)
    : m_history(history), m_labels(history.lanes().cellCount()) {
    m_reached.reserve(m_labels.size());
}

void FoodDistances::begin(Purpose purpose, std::span<const Cell> foods, TailForecast tail, int deadline) {
    m_purpose = purpose;
    m_tail = tail;
    m_deadline = deadline;
    m_distanceFromHead = kFar;
    m_zero -= kFar;
    m_reached.clear();
    m_expanded = 0;
    for (const Cell food : foods)
        if (distance(food) == kFar)
            reach(food, 0);
}

bool FoodDistances::advance(Budget& budget) {
    while (m_expanded < std::ssize(m_reached) && m_distanceFromHead == kFar) {
        if (budget.isSpent())
            return false;
        budget.spend(1);
        const Cell cell = m_reached[m_expanded++];
        const int moves = distance(cell) + 1;
        if (moves > m_deadline)
            break;
        const auto [stay, cross] = m_history.lanes().entries(cell);
        spreadTo(stay, cell, moves);
        spreadTo(cross, cell, moves);
    }
    return true;
}

inline void FoodDistances::spreadTo(Cell cell, Cell next, int moves) {
    if (cell == kNoCell)
        return;
    const bool isNew = distance(cell) == kFar && m_history.lastVisit(cell) < m_tail.at(m_deadline - moves);
    const bool isGoal = m_purpose == Purpose::Probe && cell == m_history.head();
    if (!isNew && !isGoal)
        return;
    if (const MoveNumber tail = m_tail.at(m_deadline);
        m_purpose == Purpose::Probe &&
        m_history.fitAfter(cell, next, std::max(tail, m_history.fitsFrom())) > tail)
        return;
    if (isGoal)
        m_distanceFromHead = moves;
    else
        reach(cell, moves);
}

inline void FoodDistances::reach(Cell cell, int moves) {
    m_labels[cell] = m_zero + moves;
    m_reached.push_back(cell);
}

} // namespace coil::perfect
