#pragma once

#include "core/surface/surface.h"

#include <map>

namespace coil::testing {

using Vector = std::array<int, 3>;

inline Vector plus(Vector a, Vector b, int times = 1) {
    return {a[0] + times * b[0], a[1] + times * b[1], a[2] + times * b[2]};
}

/// A cube's cells as points in space, found by folding up its net. It shares nothing with Surface's own
/// account of edges. The origin is the cube's centre, and the unit is half a cell.
class FoldedCube {
public:
    explicit FoldedCube(int side) : m_surface(Surface::cube(side)), m_side(side) {
        Sheet sheet{.out = {0, 0, 1}, .east = {1, 0, 0}, .south = {0, -1, 0}};
        lay({1, 0}, {negated(sheet.south), sheet.east, sheet.out});
        lay({1, 2}, {sheet.south, sheet.east, negated(sheet.out)});
        for (const int column : {1, 2, 3, 0}) {
            lay({column, 1}, sheet);
            sheet = {sheet.east, negated(sheet.out), sheet.south};
        }
    }

    Vector pointOf(Cell cell) const { return m_spots.at(cell).point; }
    Vector normalOf(Cell cell) const { return m_spots.at(cell).sheet.out; }
    Vector directionOf(Pose pose) const {
        const Sheet& sheet = m_spots.at(pose.cell).sheet;
        return plus(plus({}, sheet.east, stepX(pose.heading)), sheet.south, stepY(pose.heading));
    }
    bool hasCellAt(Vector point) const { return m_cells.contains(point); }

    Pose poseAt(Vector point, Vector direction) const {
        Pose pose{m_cells.at(point), Heading::East};
        for (const Heading heading : kHeadings)
            if (directionOf({pose.cell, heading}) == direction)
                pose.heading = heading;
        return pose;
    }

private:
    struct Sheet {
        Vector out;
        Vector east;
        Vector south;
    };
    struct Spot {
        Vector point;
        Sheet sheet;
    };

    static Vector negated(Vector vector) { return plus({}, vector, -1); }

    void lay(MapPoint slot, const Sheet& sheet) {
        for (int y = 0; y < m_side; ++y) {
            for (int x = 0; x < m_side; ++x) {
                const Cell cell = m_surface.cellOnMap({slot.x * m_side + x, slot.y * m_side + y});
                const Vector row = plus(plus({}, sheet.out, m_side), sheet.south, 2 * y + 1 - m_side);
                m_spots[cell] = {plus(row, sheet.east, 2 * x + 1 - m_side), sheet};
                m_cells[m_spots[cell].point] = cell;
            }
        }
    }

    Surface m_surface;
    int m_side;
    std::map<Cell, Spot> m_spots;
    std::map<Vector, Cell> m_cells;
};

} // namespace coil::testing
