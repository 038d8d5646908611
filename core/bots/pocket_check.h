#pragma once

#include "core/bots/board_view.h"
#include "core/bots/scratch.h"

namespace coil {

/// Tells the steps that lead into a pocket from those that leave a snake room to live.
///
/// One flood starts from each step, and they spread at the same pace. Floods that meet are one region. In
/// the open all meet at once, and otherwise the smallest runs dry first, so a survey seldom costs much.
class PocketCheck {
public:
    static constexpr int kRoomy = BoardView::kForever;

    struct Safety {
        /// The cells of the step's pocket. kRoomy where the snake fits, where a tail opens a way out in time,
        /// and for the one region that is left when all others are pockets.
        int room = 0;
        bool isUncontested = true; ///< No other head can make the same step.
        bool hasWaysOn = true;     ///< No other head is about, or there are two ways on that none can take.

        auto operator<=>(const Safety&) const = default;
    };

    /// A region of `limit` cells is taken to be roomy.
    PocketCheck(Scratch& scratch, int limit);

    /// Counts the cells that another head can enter next as walls.
    PerStep<Safety> check(const BoardView& view, const Steps& steps);

private:
    struct Flood {
        std::vector<Cell> cells;
        int expanded = 0;
        int region = 0;
    };
    struct Region {
        int size = 0;
        int floods = 0; ///< That still spread.
        bool isRoomy = false;
    };

    void markThreats(const BoardView& view);
    PerStep<Safety> weighThreats(const BoardView& view, const Steps& steps) const;
    void spread(const BoardView& view, const Steps& steps);
    void expand(const BoardView& view, int index);
    void merge(int into, int from);

    Claims& m_claims;
    int m_limit;
    PerStep<Flood> m_floods;
    PerStep<Region> m_regions;
    int m_enough = 0;     ///< Cells that make a region roomy.
    int m_contenders = 0; ///< Regions that are not known to be pockets.
};

} // namespace coil
