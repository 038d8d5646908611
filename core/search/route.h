#pragma once

#include "core/surface/surface.h"

#include <span>
#include <vector>

namespace coil {

/// What an A* search leaves behind. It is the search's own working memory, so keeping it costs no copy,
/// and one that is used again stops allocating.
class Route {
public:
    /// From start to goal, both included. Empty when there is no way.
    std::span<const Cell> cells() const { return m_cells; }
    /// -1 when there is no way.
    int steps() const { return static_cast<int>(m_cells.size()) - 1; }

    /// What the search cost, in pieces of the map that it queued or compared.
    int work() const { return m_work + static_cast<int>(m_patches.size()); }

    /// Overwrites `searched` with each cell that the search took in, once.
    void listSearched(const Surface& surface, std::vector<Cell>& searched) const;

    /// For one of many routes that are kept: if the search was large, frees all but cells().
    void dropLargeSearch() {
        constexpr std::size_t kMostKept = 8192;
        if (m_visits.size() + m_patches.size() > kMostKept) {
            m_visits = std::vector<Visit>();
            m_patches = std::vector<Patch>();
        }
    }

    void clear() {
        m_work = 0;
        m_cells.clear();
        m_visits.clear();
        m_patches.clear();
    }

private:
    friend class RectangleSearch;
    friend class SquareSearch;

    static constexpr int kNone = -1;

    /// A cell of a face, in little room.
    struct Spot {
        std::int16_t x = 0;
        std::int16_t y = 0;
    };
    static Spot spotAt(int x, int y) { return {static_cast<std::int16_t>(x), static_cast<std::int16_t>(y)}; }

    /// Cells of one square that were reached together.
    struct Patch {
        std::uint64_t cells;
        Spot corner;
    };

    /// One way into a rectangle of open cells.
    struct Visit {
        int steps = 0;      ///< From the start to `entry`.
        int parent = kNone; ///< The visit that led here.
        int next = kNone;   ///< While it waits, in its queue. Afterwards, among the visits of its rectangle.
        Spot entry;
        Spot parentExit; ///< The cell before `entry`.
        Spot first;      ///< The rectangle's corners, set when the visit is made.
        Spot last{-1, -1};
        std::int16_t face = 0;
        std::int16_t rowStep = 0; ///< 1 or -1 if the entry is from the plain cell above or below, or else 0.
    };

    std::vector<Cell> m_cells;
    std::vector<Patch> m_patches;
    std::vector<Visit> m_visits;
    int m_work = 0; ///< Of a search by rectangles.
};

} // namespace coil
