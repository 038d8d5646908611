#pragma once

#include "core/bots/board_view.h"
#include "core/bots/scratch.h"

namespace coil {

/// For a snake that is cut off from food: a way to where a tail will open its region first, folded until it
/// takes long enough to arrive just then. With its own tail in reach, this is following that tail.
class TailRoute {
public:
    /// A plan takes in at most `limit` cells.
    TailRoute(Scratch& scratch, int limit);

    /// The way's next cell, which is that of one of `steps`. kNoCell when no body borders on the region.
    Cell next(const BoardView& view, const Steps& steps);
    /// Whether the snake will have its tail in reach, or ample room, after it has followed a route to a meal.
    /// The route runs from the meal back to the next step. Room of `work` cells counts as ample.
    bool remainsAfter(const BoardView& view, std::span<const Cell> route, int work);

private:
    /// A cell of the region, and the body's cell beside it.
    struct Exit {
        Cell inside = kNoCell;
        Cell beyond = kNoCell;
    };

    void plan(const BoardView& view, const Steps& steps);
    /// Lays the way, and says whether it is long enough.
    bool windTo(const BoardView& view, Exit exit);
    /// Bends the step between the last cells of m_laid and m_cells out sideways, which adds two cells.
    bool fold(const BoardView& view);

    BreadthFirst& m_search;
    Claims& m_taken;
    int m_limit;
    std::vector<Cell> m_cells; ///< From the exit back to the cell that next() gave last.
    std::vector<Cell> m_laid;  ///< While winding, the start of the way, which cannot be folded further.
};

} // namespace coil
