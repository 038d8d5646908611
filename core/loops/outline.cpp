#include "core/loops/outline.h"

#include "core/surface/free_travel.h"

namespace coil {
namespace {

constexpr int kHalfCell = kUnitsPerCell / 2;
/// A segment of up to ten cells can be divided this finely without overflow.
constexpr std::int64_t kWholeStretch = std::int64_t{1} << 30;

constexpr std::int64_t markOf(int segment, std::int64_t share) {
    return 2 * kWholeStretch * segment + share;
}

/// Rows and columns of centres lie on even coordinates, so a point on odd ones lies on none of them.
constexpr int madeOdd(int units, int cells) {
    return std::clamp(units | 1, 1, cells * kUnitsPerCell - 1);
}

/// Where a line that leaves its face meets the edge.
Place edgePoint(const Surface& surface, Place from, Place to, Heading edge) {
    const auto between = [](int start, int end, std::int64_t part, int whole) {
        return static_cast<int>(start + (end - start) * part / whole);
    };
    Place point = from;
    if (stepX(edge) != 0) {
        point.x = edge == Heading::East ? surface.faceWidth() * kUnitsPerCell : 0;
        point.y = madeOdd(between(from.y, to.y, point.x - from.x, to.x - from.x), surface.faceHeight());
    } else {
        point.y = edge == Heading::South ? surface.faceHeight() * kUnitsPerCell : 0;
        point.x = madeOdd(between(from.x, to.x, point.y - from.y, to.y - from.y), surface.faceWidth());
    }
    return point;
}

} // namespace

/// Proportional to the distance from the segment's line, and positive on its right.
std::int64_t Outline::Segment::offsetOf(Vector2 point) const {
    return std::int64_t{to.x - from.x} * (point.y - from.y) -
           std::int64_t{to.y - from.y} * (point.x - from.x);
}

/// How much of the segment comes before the line of another, which it must straddle.
std::int64_t Outline::Segment::shareUpTo(const Segment& other) const {
    return kWholeStretch * other.offsetOf(from) / (other.offsetOf(from) - other.offsetOf(to));
}

void Outline::lay(std::span<const Place> loop, Regions& regions) {
    for (const Cell cell : m_cells)
        m_through.clear(cell);
    m_cells.clear();
    m_segments.clear();
    m_segments.reserve(2 * loop.size());
    m_crossings.clear();
    for (Place from = loop.back(); const Place to : loop) {
        addSegments(from, to);
        from = to;
    }
    joinCorners(regions);
}

void Outline::addSegments(Place from, Place to) {
    const Surface& surface = m_terrain.surface();
    for (Place* end : {&from, &to}) {
        end->x = madeOdd(end->x, surface.faceWidth());
        end->y = madeOdd(end->y, surface.faceHeight());
    }
    if (from.face == to.face && surface.shape() != Shape::Torus) [[likely]]
        return addSegment({from.face, {from.x, from.y}, {to.x, to.y}});
    to = seenFrom(surface, from, to);
    while (const std::optional<Heading> edge = exitOf(surface, from, to)) {
        const Place point = edgePoint(surface, from, to, *edge);
        addSegment({from.face, {from.x, from.y}, {point.x, point.y}});
        from = *surface.beyond(point, *edge);
        to = *surface.beyond(to, *edge);
    }
    addSegment({from.face, {from.x, from.y}, {to.x, to.y}});
}

void Outline::addSegment(const Segment& segment) {
    if (segment.from == segment.to)
        return;
    const Surface& surface = m_terrain.surface();
    const auto number = static_cast<int>(m_segments.size());
    m_segments.push_back(segment);
    const auto [left, right] = std::minmax(segment.from.x, segment.to.x);
    const auto [top, bottom] = std::minmax(segment.from.y, segment.to.y);
    for (int y = top / kUnitsPerCell; y * kUnitsPerCell < bottom; ++y) {
        for (int x = left / kUnitsPerCell; x * kUnitsPerCell < right; ++x) {
            const Cell cell = surface.cellAt(FaceCell{segment.face, x, y});
            if (!m_through.newest(cell))
                m_cells.push_back(cell);
            m_through.forEach(cell, [&](int earlier) { noteCrossing(earlier, number); });
            m_through.add(cell, number);
        }
    }
}

void Outline::noteCrossing(int first, int second) {
    const Segment& earlier = m_segments[first];
    const Segment& later = m_segments[second];
    const bool areJoined = second == first + 1 || (first == 0 && later.to == earlier.from);
    if (areJoined || !earlier.isStraddledBy(later) || !later.isStraddledBy(earlier))
        return;
    Crossing crossing{markOf(first, earlier.shareUpTo(later)), markOf(second, later.shareUpTo(earlier))};
    if (earlier.hasOnRight(later.from))
        std::swap(crossing.first, crossing.second);
    m_crossings.push_back(crossing);
}

void Outline::joinCorners(Regions& regions) {
    // Stretches that share several cells were compared in each.
    std::ranges::sort(m_crossings);
    m_crossings.erase(std::ranges::unique(m_crossings).begin(), m_crossings.end());
    m_cuts.clear();
    for (const auto& [first, second] : m_crossings)
        m_cuts.insert(m_cuts.end(), {first, second});
    std::ranges::sort(m_cuts);

    regions.reset(2 * std::max<int>(m_cuts.size(), 1));
    for (const auto& [first, second] : m_crossings)
        for (const bool rightOfFirst : {false, true})
            for (const bool rightOfSecond : {false, true})
                regions.merge(sideAt(first + !rightOfSecond, rightOfFirst),
                              sideAt(second + rightOfFirst, rightOfSecond));
}

/// Crosses a segment with the rows of centres, which run east, or with the columns, which run south. Each
/// crossing is sighted from the nearer centre.
template <class Visit>
void Outline::forEachRayHit(int number, Heading along, Visit visit) const {
    const Surface& surface = m_terrain.surface();
    const Segment& segment = m_segments[number];
    const bool isRow = along == Heading::East;
    const auto upright = [isRow](Vector2 point) { return isRow ? point : Vector2{point.y, point.x}; };
    const Vector2 from = upright(segment.from);
    const Vector2 way = upright(segment.to) - from;
    const bool hasBackOnRight = isRow == (way.y > 0);
    const int lastColumn = (isRow ? surface.faceWidth() : surface.faceHeight()) - 1;

    for (int row = (from.y + std::min(way.y, 0) + kHalfCell) / kUnitsPerCell;
         row * kUnitsPerCell + kHalfCell < from.y + std::max(way.y, 0); ++row) {
        const int y = row * kUnitsPerCell + kHalfCell;
        const std::int64_t share = kWholeStretch * (y - from.y) / way.y;
        const std::int64_t x =
            std::int64_t{from.x} * kFineSteps + way.x * share / (kWholeStretch / kFineSteps);
        const int column = std::min(static_cast<int>(x / kFineSteps / kUnitsPerCell), lastColumn);
        const Vector2 centre{column * kUnitsPerCell + kHalfCell, y};
        const auto distance = static_cast<int>(std::abs(x - std::int64_t{centre.x} * kFineSteps));

        const Mark mark = markOf(number, share);
        const bool isRight = segment.hasOnRight(upright(centre));
        const Vector2 at = upright({column, row});
        const Pose look{surface.cellAt(FaceCell{segment.face, at.x, at.y}),
                        isRight == hasBackOnRight ? along : opposite(along)};
        visit(RayHit{look, distance, sideAt(mark, isRight)});
    }
}

Outline::Side Outline::castRays(const OnRayHit& onHit) const {
    const auto report = [&](const RayHit& near) {
        onHit(near);
        if (const Pose beyond = m_terrain.step(near.look); beyond.cell != kNoCell)
            onHit({{beyond.cell, opposite(beyond.heading)},
                   kUnitsPerCell * kFineSteps - near.distance,
                   near.side ^ 1});
    };
    // Nothing lies west of where the line first crosses a row. If it crosses none, every centre is outside.
    std::optional<std::pair<Cell, int>> first;
    Side outer = 0;
    for (int number = 0; number < std::ssize(m_segments); ++number) {
        forEachRayHit(number, Heading::South, [&](const RayHit& near) {
            report(near);
            if (!first)
                outer = near.side;
        });
        forEachRayHit(number, Heading::East, [&](const RayHit& near) {
            report(near);
            if (const std::pair place{near.look.cell, stepX(near.look.heading) * near.distance};
                !first || place < *first) {
                first = place;
                outer = near.side ^ (near.look.heading == Heading::West);
            }
        });
    }
    return outer;
}

/// A cut belongs to the arc that ends there.
Outline::Side Outline::sideAt(Mark mark, bool isRight) const {
    const auto end = std::ranges::lower_bound(m_cuts, mark);
    return 2 * (end == m_cuts.end() ? 0 : static_cast<int>(end - m_cuts.begin())) + isRight;
}

std::optional<Outline::Side> Outline::sideFacing(Place place) const {
    const Cell cell = m_terrain.surface().cellAt(place);
    if (!m_through.newest(cell))
        return std::nullopt;
    const Place centre = m_terrain.surface().placeOf({cell});
    const Segment way{place.face, {place.x, place.y}, {centre.x, centre.y}};
    std::optional<Side> side;
    std::int64_t least = kWholeStretch;
    m_through.forEach(cell, [&](int number) {
        const Segment& segment = m_segments[number];
        if (segment.isStraddledBy(way) && way.isStraddledBy(segment) && way.shareUpTo(segment) <= least) {
            least = way.shareUpTo(segment);
            side = sideAt(markOf(number, segment.shareUpTo(way)), segment.hasOnRight(way.from));
        }
    });
    return side;
}

} // namespace coil
