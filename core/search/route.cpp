#include "core/search/route.h"

#include "core/search/bit_squares.h"

#include <bit>

namespace coil {

void Route::listSearched(const Surface& surface, std::vector<Cell>& searched) const {
    searched.clear();
    for (const auto& [cells, corner] : m_patches) {
        for (std::uint64_t rest = cells; rest != 0; rest &= rest - 1) {
            const int x = std::countr_zero(rest) % BitSquares::kSide;
            const int y = std::countr_zero(rest) / BitSquares::kSide;
            searched.push_back(surface.cellAt(FaceCell{0, corner.x + x, corner.y + y}));
        }
    }
    for (const Visit& visit : m_visits)
        if (visit.next == kNone) // The first visit to each rectangle is the one that has no earlier.
            for (int y = visit.first.y; y <= visit.last.y; ++y)
                for (int x = visit.first.x; x <= visit.last.x; ++x)
                    searched.push_back(surface.cellAt(FaceCell{visit.face, x, y}));
}

} // namespace coil
