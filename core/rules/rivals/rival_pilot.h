#pragma once

#include "core/bots/terrain/terrain_route.h"
#include "core/match/world.h"
#include "core/search/a_star.h"
#include "core/search/breadth_first.h"

namespace coil::rules {

/// Steers one rival: along a shortest route to the furthest item, or else wherever it can live longest.
class RivalPilot : public Pilot {
public:
    /// Working memory as large as the board, and a budget of work, which all rivals of a match share.
    struct Searches {
        explicit Searches(const World& world)
            : isBounded(world.setup().revision >= 1),
              route(world.board().terrain(), world.board().openCells(), isBounded),
              room(world.board().terrain()) {}

        bool isBounded;
        AStar route;
        BreadthFirst room;
        std::int64_t paidOffAt = 0; ///< In work since the match began, of which each tick pays off a share.
    };

    /// The searches must outlive the pilot.
    RivalPilot(const World& world, Searches& searches, bool isTailSolid)
        : m_searches(searches), m_isTailSolid(isTailSolid) {
        if (needsForecast(world))
            m_terrainRoute.emplace(world);
    }

    /// Takes the item that is furthest from a head, walls aside, in place of any earlier goal.
    void chooseGoal(const World& world, Cell head);

    Input steer(const World& world, const Snake& snake) override;
    bool explain(const World& world, const Snake& snake, SearchTrace& trace) const override;

private:
    /// From the head's cell on.
    std::span<const Cell> routeLeft() const { return m_route.cells().subspan(m_progress); }
    bool isRouteOpen(const Board& board) const;
    void replan(const World& world, Cell head);
    Heading survive(const World& world, const Snake& snake);

    Searches& m_searches;
    bool m_isTailSolid;
    Cell m_goal = kNoCell;
    std::optional<TerrainRoute> m_terrainRoute; ///< In place of m_route, where needsForecast().
    Route m_route;
    std::size_t m_progress = 0; ///< Moves made along the route.
};

} // namespace coil::rules
