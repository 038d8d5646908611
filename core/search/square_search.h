#pragma once

#include "core/search/bit_squares.h"
#include "core/search/route.h"

namespace coil {

/// A* for a plane without warps that takes in 8×8 cells at a time, however many obstacles they hold.
///
/// A step towards the goal keeps a route's estimated length, and any other adds two. So the search floods
/// all that steps towards the goal can reach, and seeds the next such wave with the other steps.
class SquareSearch {
public:
    /// The squares must outlive the search.
    SquareSearch(const Surface& surface, const BitSquares& open);

    /// Whether the way looks so cluttered, by a few squares along it, that this search is the faster one.
    bool suits(FaceCell start, FaceCell goal) const;
    /// The route must be clear.
    bool find(FaceCell start, FaceCell goal, Route& route);

private:
    struct Square {
        std::uint64_t reached = 0;
        std::uint64_t inOddWave = 0;
        std::array<std::uint64_t, 2> seeds{}; ///< Of the even and the odd wave, whichever is now or next.
    };
    /// Squares that have seeds, by their top left cells.
    struct Stack {
        std::vector<Route::Spot> corners;
        int size = 0;
    };

    void seed(int wave, int index, int x, int y, std::uint64_t cells);
    bool spread(Route::Spot corner, std::uint64_t cells, int wave, FaceCell goal, Route& route);
    void writeRoute(FaceCell goal, int wave, Route& route) const;
    void resetSquares(const Route& route);

    Surface m_surface;
    const BitSquares& m_open;
    std::vector<Square> m_squares;
    std::array<Stack, 2> m_stacks; ///< By a wave's parity, as Square::seeds.
};

} // namespace coil
