#include "core/search/square_search.h"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <utility>

namespace coil {
namespace {

using Bits = std::uint64_t;

constexpr int kSide = BitSquares::kSide;
constexpr Bits kLeftColumn = BitSquares::kLeftColumn;
constexpr Bits kRightColumn = BitSquares::kRightColumn;

constexpr int kSamples = 6;
/// Walls scattered on one cell in twenty make about 12 islands in the samples. Mazes make none.
constexpr int kClutteredIslands = 8;

/// For each count from 0 to 8, that many columns from the left, and that many rows from the top.
constexpr auto kFirstLines = [] {
    std::array<std::pair<Bits, Bits>, kSide + 1> table{};
    for (int count = 1; count <= kSide; ++count)
        table[count] = {table[count - 1].first << 1 | kLeftColumn, table[count - 1].second << kSide | 0xFF};
    return table;
}();

Bits firstColumns(int count) {
    return kFirstLines[std::clamp(count, 0, kSide)].first;
}
Bits firstRows(int count) {
    return kFirstLines[std::clamp(count, 0, kSide)].second;
}

/// Cells, by the way that they step.
struct Steps {
    Bits east;
    Bits south;
    Bits west;
    Bits north;

    Steps operator~() const { return {~east, ~south, ~west, ~north}; }
    Steps operator&(Bits cells) const { return {east & cells, south & cells, west & cells, north & cells}; }
    /// Where they arrive, if that is in the same square.
    Bits arrivals() const {
        return (east & ~kRightColumn) << 1 | south << kSide | (west & ~kLeftColumn) >> 1 | north >> kSide;
    }
};

} // namespace

SquareSearch::SquareSearch(const Surface& surface, const BitSquares& open)
    : m_surface(surface), m_open(open), m_squares(open.size()) {
    for (Stack& stack : m_stacks)
        stack.corners.resize(open.size());
}

/// An island of wall has one more corner that points north-east than it has nooks that open that way.
bool SquareSearch::suits(FaceCell start, FaceCell goal) const {
    constexpr Bits kHasWestAndSouth = ~kLeftColumn >> kSide;
    int islands = 0;
    for (int sample = 0; sample < kSamples; ++sample) {
        const Bits open = m_open[m_open.indexOf(start.x + (goal.x - start.x) * sample / (kSamples - 1),
                                                start.y + (goal.y - start.y) * sample / (kSamples - 1))];
        const Bits west = open << 1;
        const Bits south = open >> kSide;
        const Bits facingWall = open & ~(south << 1) & kHasWestAndSouth;
        islands += std::popcount(facingWall & west & south) - std::popcount(facingWall & ~west & ~south);
    }
    return islands >= kClutteredIslands;
}

/// Without a branch, since whether a step finds open cells cannot be foreseen.
inline void SquareSearch::seed(int wave, int index, int x, int y, Bits cells) {
    Square& square = m_squares[index];
    Stack& stack = m_stacks[wave & 1];
    cells &= m_open[index] & ~square.reached;
    stack.corners[stack.size] = Route::spotAt(x, y);
    stack.size += (square.seeds[wave & 1] == 0) & (cells != 0);
    square.seeds[wave & 1] |= cells;
}

/// Floods one square, and says whether that reached the goal.
inline bool SquareSearch::spread(Route::Spot corner, Bits cells, int wave, FaceCell goal, Route& route) {
    const int x = corner.x;
    const int y = corner.y;
    const int index = m_open.indexOf(x, y);
    Square& square = m_squares[index];
    const Steps nearer{firstColumns(goal.x - x), firstRows(goal.y - y), ~firstColumns(goal.x - x + 1),
                       ~firstRows(goal.y - y + 1)};
    const Bits free = m_open[index] & ~square.reached;
    const auto grown = [&](Bits from) { return from | ((nearer & from).arrivals() & free); };
    for (Bits before = 0; cells != before;) {
        before = grown(grown(grown(cells)));
        cells = grown(before);
    }
    square.reached |= cells;
    square.inOddWave |= wave & 1 ? cells : 0;
    route.m_patches.push_back({cells, corner});
    if (index == m_open.indexOf(goal.x, goal.y) && cells & BitSquares::bitOf(goal.x, goal.y))
        return true;

    seed(wave + 1, index, x, y, (~nearer & cells).arrivals());
    const auto seedSideways = [&] {
        seed(wave + (goal.x < x + kSide), index + 1, x + kSide, y, (cells & kRightColumn) >> (kSide - 1));
        seed(wave + (goal.x >= x), index - 1, x - kSide, y, (cells & kLeftColumn) << (kSide - 1));
    };
    const auto seedUpAndDown = [&] {
        constexpr int kLastRow = kSide * (kSide - 1);
        seed(wave + (goal.y < y + kSide), index + m_open.stride(), x, y + kSide, cells >> kLastRow);
        seed(wave + (goal.y >= y), index - m_open.stride(), x, y - kSide, cells << kLastRow);
    };
    // The last seed is flooded first. Closing the wider gap leaves the most ways round later obstacles.
    if (std::abs(goal.x - x) > std::abs(goal.y - y)) {
        seedUpAndDown();
        seedSideways();
    } else {
        seedSideways();
        seedUpAndDown();
    }
    return false;
}

bool SquareSearch::find(FaceCell start, FaceCell goal, Route& route) {
    Route::Spot corner = Route::spotAt(start.x & -kSide, start.y & -kSide);
    Bits cells = BitSquares::bitOf(start.x, start.y);
    int wave = 0;
    while (cells == 0 || !spread(corner, cells, wave, goal, route)) {
        wave += m_stacks[wave & 1].size == 0;
        Stack& stack = m_stacks[wave & 1];
        if (stack.size == 0) {
            resetSquares(route);
            return false;
        }
        corner = stack.corners[--stack.size];
        Square& square = m_squares[m_open.indexOf(corner.x, corner.y)];
        cells = std::exchange(square.seeds[wave & 1], 0) & ~square.reached;
    }
    route.m_cells.resize(std::abs(goal.x - start.x) + std::abs(goal.y - start.y) + 2 * wave + 1);
    writeRoute(goal, wave, route);
    resetSquares(route);
    return true;
}

/// The cell before another is either further from the goal and of the same wave, or nearer and of the last.
void SquareSearch::writeRoute(FaceCell goal, int wave, Route& route) const {
    const auto isOfWave = [this](int x, int y, int wanted) {
        const Square& square = m_squares[m_open.indexOf(x, y)];
        return (square.reached & (wanted & 1 ? square.inOddWave : ~square.inOddWave) &
                BitSquares::bitOf(x, y)) != 0;
    };
    const int width = m_surface.faceWidth();
    int x = goal.x;
    int y = goal.y;
    for (auto index = std::ssize(route.m_cells) - 1; route.m_cells[index] = y * width + x, index > 0;
         --index) {
        const int outX = x < goal.x ? -1 : 1;
        const int outY = y < goal.y ? -1 : 1;
        if (isOfWave(x + outX, y, wave)) {
            x += outX;
        } else if (isOfWave(x, y + outY, wave)) {
            y += outY;
        } else if (const int other = wave - (x != goal.x); isOfWave(x - outX, y, other)) {
            x -= outX;
            wave = other;
        } else {
            wave -= y != goal.y;
            y -= outY;
        }
    }
}

void SquareSearch::resetSquares(const Route& route) {
    for (const Route::Patch& patch : route.m_patches)
        m_squares[m_open.indexOf(patch.corner.x, patch.corner.y)] = {};
    for (Stack& stack : m_stacks)
        for (; stack.size > 0; --stack.size)
            m_squares[m_open.indexOf(stack.corners[stack.size - 1].x, stack.corners[stack.size - 1].y)] = {};
}

} // namespace coil
