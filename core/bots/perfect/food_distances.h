#pragma once

#include "core/bots/perfect/budget.h"
#include "core/bots/perfect/path_history.h"

namespace coil::perfect {

/// The moves along the lanes from each cell to the nearest food, for a head that must eat by a deadline.
/// It spreads backwards from the food, over cells that the tail will have left in time.
class FoodDistances {
public:
    enum class Purpose : std::uint8_t {
        Guide, ///< Reach every cell that a route could use.
        Probe, ///< Reach the head, by moves that leave the present body fitting at the deadline.
    };
    static constexpr int kFar = 1 << 29;

    /// The history must outlive this.
    explicit FoodDistances(const PathHistory& history);

    void begin(Purpose purpose, std::span<const Cell> foods, TailForecast tail, int deadline);
    /// True once it is done.
    bool advance(Budget& budget);

    /// kFar where the search has not come.
    int distance(Cell cell) const { return static_cast<int>(std::min<Label>(m_labels[cell] - m_zero, kFar)); }
    /// The probe's result, or kFar. No route is shorter, but this one may not exist: it takes for granted
    /// that the head can wait for the tail, and never gets in its own way.
    int distanceFromHead() const { return m_distanceFromHead; }

private:
    /// A distance above m_zero, which falls by kFar for each spread, so that nothing needs clearing.
    using Label = std::int64_t;

    void spreadTo(Cell cell, Cell next, int moves);
    void reach(Cell cell, int moves);

    const PathHistory& m_history;
    Purpose m_purpose = Purpose::Guide;
    TailForecast m_tail;
    int m_deadline = 0;
    int m_distanceFromHead = kFar;
    std::vector<Label> m_labels;
    Label m_zero = -kFar;
    std::vector<Cell> m_reached;
    int m_expanded = 0;
};

} // namespace coil::perfect
