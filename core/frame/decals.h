#pragma once

#include "core/look/palette.h"

namespace coil {

/// A square of pixels for something that has no marks to be found by: a building's footprint, or an actor.
struct Decal {
    Place centre;
    int side = 1; ///< Cells.
    Rgb colour;
    Rgb middle; ///< Of the pixel at its centre.

    bool operator==(const Decal&) const = default;
};

/// A layer of decals, later ones on top. It costs nothing while they stay as they are.
class Decals {
public:
    void clear() { *this = {}; }
    /// Replaces the decals, and adds the cells that may look different to `changed`.
    void show(const Surface& surface, std::span<const Decal> decals, std::vector<Cell>& changed);

    /// Returns whether a decal covers the cell, and then sets the pixel.
    bool draw(Cell cell, Rgb& pixel) const {
        if (m_pixels.empty() || !m_pixels[cell])
            return false;
        pixel = *m_pixels[cell];
        return true;
    }

private:
    std::vector<Decal> m_decals;
    std::vector<Cell> m_covered;
    std::vector<std::optional<Rgb>> m_pixels; ///< By cell; empty until there has been a decal.
};

} // namespace coil
