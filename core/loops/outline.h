#pragma once

#include "core/scene/cell_lists.h"
#include "core/search/regions.h"
#include "core/surface/terrain.h"
#include "core/surface/vector.h"

#include <functional>

namespace coil {

/// The exact line of a loop. Where it crosses itself it is cut into arcs, each with two sides. The sides that
/// meet in a corner border the same region, however narrow that is elsewhere.
class Outline {
public:
    using Side = int; ///< Twice the number of an arc, and one more for its right.
    /// The line as it is met on the way from a cell's centre to the next.
    struct RayHit {
        Pose look;
        int distance; ///< In kFineSteps to a unit.
        Side side;
    };
    static constexpr int kFineSteps = 1 << 16;

    /// The terrain must have no warps, and outlive the outline.
    explicit Outline(const Terrain& terrain) : m_terrain(terrain), m_through(terrain.surface().cellCount()) {}

    /// Joins each place to the next, and the last to the first. The sides become the pieces of `regions`.
    void lay(std::span<const Place> loop, Regions& regions);

    using OnRayHit = std::function<void(const RayHit&)>;
    /// Reports every RayHit. On a plane, the side that it returns faces the edges.
    Side castRays(const OnRayHit& onHit) const;
    /// The side that is met first on the way from a place to the centre of its cell, if any is.
    std::optional<Side> sideFacing(Place place) const;

private:
    /// A straight piece within one face.
    struct Segment {
        int face;
        Vector2 from;
        Vector2 to;

        bool hasOnRight(Vector2 point) const { return offsetOf(point) > 0; }
        bool isStraddledBy(const Segment& other) const {
            return hasOnRight(other.from) != hasOnRight(other.to);
        }
        std::int64_t offsetOf(Vector2 point) const;
        std::int64_t shareUpTo(const Segment& other) const;
    };
    /// A point along the whole line: the number of its segment, and then the share of that.
    using Mark = std::int64_t;
    /// Where the line crosses itself. The second strand comes from the left of the first.
    struct Crossing {
        Mark first;
        Mark second;

        auto operator<=>(const Crossing&) const = default;
    };

    void addSegments(Place from, Place to);
    void addSegment(const Segment& segment);
    void noteCrossing(int first, int second);
    void joinCorners(Regions& regions);
    template <class Visit>
    void forEachRayHit(int number, Heading along, Visit visit) const;
    Side sideAt(Mark mark, bool isRight) const;

    const Terrain& m_terrain;
    std::vector<Segment> m_segments;
    CellLists<int> m_through;  ///< The segments that may pass through each cell.
    std::vector<Cell> m_cells; ///< Those that have any.
    std::vector<Crossing> m_crossings;
    std::vector<Mark> m_cuts; ///< Sorted. Arc n ends at cut n.
};

} // namespace coil
