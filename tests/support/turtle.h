#pragma once

#include "core/scene/vocabulary.h"
#include "core/surface/free_travel.h"

#include <vector>

namespace coil::testing {

/// Draws a line of places on any surface, as far apart as vertebrae. The line leaves out where it starts.
class Turtle {
public:
    Turtle(const Surface& surface, Place start) : m_surface(surface), m_place(start) {}
    Turtle(const Surface& surface, FaceCell start, Heading heading = Heading::East)
        : Turtle(surface, surface.placeOf({surface.cellAt(start), heading})) {}

    const std::vector<Place>& line() const { return m_line; }

    Turtle& go(int cells) {
        for (int step = 0; step < cells * kVertebraePerCell; ++step)
            m_place =
                m_line.emplace_back(ahead(m_surface, m_place, kUnitsPerCell / kVertebraePerCell).value());
        return *this;
    }
    Turtle& turn(int angle) {
        m_place.angle += angle;
        return *this;
    }
    /// These two turn by a right angle, and go on.
    Turtle& left(int cells) { return turn(-kQuarterTurn).go(cells); }
    Turtle& right(int cells) { return turn(kQuarterTurn).go(cells); }

private:
    Surface m_surface;
    Place m_place;
    std::vector<Place> m_line;
};

} // namespace coil::testing
