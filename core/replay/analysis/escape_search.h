#pragma once

#include "core/match/world.h"

#include <unordered_map>

namespace coil::replay {

/// Looks for moves that keep a snake on the grid alive until a tick. It expects tails to move on, food to
/// stay, and the speed to hold, so what it finds must still be played to be sure.
class EscapeSearch {
public:
    /// The ticks for which another snake is going to lie on a cell.
    struct Claim {
        Tick from;
        Tick to;
    };
    using Claims = std::unordered_multimap<Cell, Claim>;

    /// One search gives up after trying so many cells.
    static constexpr int kBudget = 2'000;

    EscapeSearch(const Surface& surface, Tick until, Claims claims);

    /// The heading of each move, beginning with `first`, or none. It tries the headings of `hint` first.
    std::vector<Heading> find(const World& world, const Snake& snake, Heading first,
                              std::span<const Heading> hint = {});

private:
    struct Meal {
        int move;
        int growth;
    };

    bool goOn(Pose from, Heading heading);
    /// At a move, counting from 1.
    bool isFree(Cell cell, int move) const;
    bool holdsBody(Cell cell, int move) const;
    bool isClaimed(Cell cell, int move) const;
    Tick tickOf(int move) const;
    /// The move at which the snake's own tail leaves a cell, given the one at which it would without meals.
    int afterMeals(int move) const;
    int roomAt(Pose pose, int move) const;

    Tick m_until;
    Claims m_claims;
    std::vector<int> m_enteredAt; ///< By cell: the last move of the way that entered it, or 0.

    // Of the search that is under way.
    const World* m_world = nullptr;
    const Snake* m_snake = nullptr;
    std::span<const Heading> m_hint;
    std::vector<Heading> m_way;
    std::vector<Meal> m_meals;
    Instant m_period = 1;
    int m_moves = 0;
    int m_budget = 0;
    bool m_isTailSolid = false;
};

} // namespace coil::replay
