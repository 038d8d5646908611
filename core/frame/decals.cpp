#include "core/frame/decals.h"

#include "core/surface/free_travel.h"

namespace coil {

void Decals::show(const Surface& surface, std::span<const Decal> decals, std::vector<Cell>& changed) {
    if (std::ranges::equal(decals, m_decals))
        return;
    m_decals.assign(decals.begin(), decals.end());
    m_pixels.resize(surface.cellCount());
    changed.insert(changed.end(), m_covered.begin(), m_covered.end());
    for (const Cell cell : m_covered)
        m_pixels[cell].reset();
    m_covered.clear();

    for (const Decal& decal : decals) {
        const Cell middle = surface.cellAt(decal.centre);
        forEachCellNear(
            surface, decal.centre, decal.side * kUnitsPerCell / 2, [&](Cell cell, Vector2 /*way*/) {
                if (cell != kNoCell)
                    m_pixels[m_covered.emplace_back(cell)] = cell == middle ? decal.middle : decal.colour;
            });
    }
    changed.insert(changed.end(), m_covered.begin(), m_covered.end());
}

} // namespace coil
