#pragma once

#include "core/bots/perfect/route_search.h"

namespace coil::perfect {

/// Plans one meal, in slices. It estimates how soon the snake could eat, and searches for a route with a
/// deadline a little later than that, and then with later ones.
///
/// A body that fits a tour also fits after the meal, whatever the search finds: a route counts only if the
/// PathHistory confirms it, and without one the snake follows a tour to the food.
class Planner {
public:
    /// Both must outlive the planner.
    Planner(const Terrain& terrain, PathHistory& history);
    Planner(const Planner&) = delete;

    /// The foods must stay as they are until the plan is done.
    void begin(std::span<const Cell> foods, TailForecast tail);
    /// True once the plan is done.
    bool advance(Budget& budget);

    /// False when there is no route and the body fits no tour.
    bool hasPlan() const { return m_fits || !m_route.empty(); }
    /// Makes the plan's next move in the PathHistory.
    Cell takeMove();
    bool hasMovesLeft() const { return m_route.empty() ? !m_foods.empty() : !routeAhead().empty(); }

    std::span<const Cell> routeAhead() const { return std::span(m_route).subspan(m_taken); }
    const RouteSearch& search() const { return m_search; }

private:
    enum class Stage : std::uint8_t { Probing, Guiding, Searching, Done };

    void probe(int deadline);
    void afterProbing();
    void guide();
    void afterSearching();
    Cell nextOnTour() const;

    PathHistory& m_history;
    FoodDistances m_toFood;
    RouteSearch m_search;

    std::span<const Cell> m_foods;
    TailForecast m_tail;
    bool m_fits = false; ///< The body, as the plan begins.
    Stage m_stage = Stage::Done;
    int m_deadline = 0; ///< Of the stage in hand.

    // The estimate lies above the first of these deadlines, and ends up as the second.
    int m_tooEarly = 0;
    int m_lateEnough = 0;
    int m_stride = 0;

    int m_attempts = 0;
    std::vector<Cell> m_route;
    int m_taken = 0;
};

} // namespace coil::perfect
