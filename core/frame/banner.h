#pragma once

#include "core/look/figures.h"
#include "core/scene/indexed_scene.h"

namespace coil {

/// The text that a scene shows on every face, as one flag for each cell of a face.
class Banner {
public:
    /// Returns whether the picture changed.
    bool update(const IndexedScene& scene, const SeatColours& seats);

    /// `cell` may be on any face.
    bool covers(Cell cell) const { return !m_ink.empty() && m_ink[cell % m_ink.size()]; }
    Rgb colour() const { return m_colour; }

private:
    std::vector<bool> m_ink; ///< Empty while no text is lit.
    Rgb m_colour;
    std::array<int, 3> m_shown{}; ///< The banner's start, number and progress when it was last set.
};

} // namespace coil
