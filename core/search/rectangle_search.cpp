#include "core/search/rectangle_search.h"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace coil {
namespace {

/// More than a visit's estimate can exceed its parent's by: the way across a rectangle, and as far again.
constexpr int kQueueCount = 8 * kMaxFlatSide;
constexpr int kHighestBase = 1 << 30;

// For the search from the goal:
constexpr int kLargeMap = 1 << 16; // cells
constexpr int kWorkAlone = 1024;   ///< Before it begins.
constexpr int kCellsPerWork = 8;   ///< They take about as long.

enum class Grain : std::uint8_t { Rectangles, Cells };
enum class Result : std::uint8_t { Found, NoWay, TooCostly };

} // namespace

/// One search. On a plane without warps, the compiler drops all that concerns edges and warps.
template <bool IsBarePlane>
class RectangleSearch::Pass {
public:
    Pass(RectangleSearch& owner, FaceCell goal, Route& route, Grain grain)
        : m_owner(owner),
          m_surface(owner.m_terrain.surface()),
          m_plain(owner.m_open.plain()),
          m_route(route),
          m_goal(goal),
          m_grain(grain) {}

    Result run(FaceCell start) {
        m_route.m_visits.clear();
        m_level = m_highestLevel = levelOf(start, 0);
        queue(start, 0, kNone, {}, 0);
        const Result result = work();
        for (; m_level <= m_highestLevel; ++m_level)
            queueAt(m_level) = kNone;
        m_owner.m_base += static_cast<int>(m_route.m_visits.size());
        m_route.m_work += workDone();
        return result;
    }

private:
    using Spot = Route::Spot;
    using Visit = Route::Visit;
    static constexpr int kNone = Route::kNone;

    /// A visit while it is being made. The rectangle's bounds are included.
    struct Rectangle {
        int visit;
        FaceCell entry;
        int steps;
        int rowStep;
        int left = entry.x;
        int right = entry.x;
        int top = entry.y;
        int bottom = entry.y;
        bool isPlain = false; ///< Otherwise it is one cell: a blocked start, or an irregular one.

        int stepsTo(int x, int y) const { return steps + std::abs(x - entry.x) + std::abs(y - entry.y); }
        bool contains(FaceCell at) const {
            return at.face == entry.face && at.x >= left && at.x <= right && at.y >= top && at.y <= bottom;
        }
    };

    static int faceOf(const Visit& visit) { return IsBarePlane ? 0 : visit.face; }
    int workDone() const { return static_cast<int>(m_route.m_visits.size()) + m_comparisons; }
    int& queueAt(unsigned level) { return m_owner.m_queues[level % kQueueCount]; }

    /// Ranks by the least length of a route through a cell. On a bare plane all lengths have one parity.
    int levelOf(FaceCell at, int steps) const {
        if constexpr (IsBarePlane)
            return (steps + std::abs(at.x - m_goal.x) + std::abs(at.y - m_goal.y)) >> 1;
        return steps + m_owner.m_distance.from(at);
    }

    void queue(FaceCell entry, int steps, int parent, Spot parentExit, int rowStep) {
        const int level = levelOf(entry, steps);
        m_highestLevel = std::max(m_highestLevel, level);
        m_route.m_visits.push_back({.steps = steps,
                                    .parent = parent,
                                    .next = std::exchange(queueAt(level), m_route.m_visits.size()),
                                    .entry = Route::spotAt(entry.x, entry.y),
                                    .parentExit = parentExit,
                                    .face = static_cast<std::int16_t>(entry.face),
                                    .rowStep = static_cast<std::int16_t>(rowStep)});
    }

    Result work() {
        const int budget = 2 * m_surface.cellCount();
        while (m_level <= m_highestLevel) {
            const int index = queueAt(m_level);
            if (index == kNone) {
                ++m_level;
                continue;
            }
            if (m_grain == Grain::Rectangles && workDone() > budget)
                return Result::TooCostly;
            const Visit& visit = m_route.m_visits[index];
            queueAt(m_level) = visit.next;
            Rectangle rectangle{
                index, {faceOf(visit), visit.entry.x, visit.entry.y}, visit.steps, visit.rowStep};
            if (!IsBarePlane && m_owner.m_toGoal && workDone() >= kWorkAlone && isDetour(rectangle))
                continue;
            measure(rectangle);
            const bool isNews = record(rectangle);
            if (rectangle.contains(m_goal)) {
                const int steps = rectangle.stepsTo(m_goal.x, m_goal.y);
                if (levelOf(m_goal, steps) == m_level) {
                    writeRoute(index, steps);
                    return Result::Found;
                }
                // A way round the back, or through a warp, may still be shorter than the one across.
                if (isNews)
                    queueGoal(rectangle);
            }
            if (isNews)
                leave(rectangle);
        }
        return Result::NoWay;
    }

    /// Takes the search from the goal as much further as this one has come.
    bool isDetour(const Rectangle& rectangle) {
        DistanceField& toGoal = *m_owner.m_toGoal;
        if (m_workMatched == 0)
            toGoal.startAt(m_surface.cellAt(m_goal));
        const int newWork = workDone() - std::exchange(m_workMatched, workDone());
        toGoal.extendBackwards([this](Cell cell) { return m_owner.m_open.contains(cell); },
                               kCellsPerWork * newWork);
        const Cell entry = m_surface.cellAt(rectangle.entry);
        const int least = rectangle.steps + toGoal.stepsTo(entry);
        if (toGoal.search().hasReached(entry))
            m_shortestKnown = std::min(m_shortestKnown, least);
        else if (toGoal.search().isExhausted())
            return true;
        return least > m_shortestKnown;
    }

    /// Finds the rectangle around the entry. One that is entered from above or below ends there.
    void measure(Rectangle& rectangle) const {
        const int row = m_plain.rowOf(rectangle.entry);
        rectangle.isPlain =
            m_grain == Grain::Rectangles && (rectangle.rowStep != 0 || m_plain.test(rectangle.entry.x, row));
        if (!rectangle.isPlain)
            return;
        rectangle.left = m_plain.runStart(rectangle.entry.x, row);
        rectangle.right = m_plain.runEnd(rectangle.entry.x, row);
        const auto reach = [&](int step) {
            return m_plain.lastRowLike(rectangle.left, rectangle.right, row, step) - row;
        };
        if (rectangle.rowStep == 0) {
            rectangle.top += reach(-1);
            rectangle.bottom += reach(1);
        } else {
            const int rows = reach(rectangle.rowStep);
            rectangle.top += std::min(rows, 0);
            rectangle.bottom += std::max(rows, 0);
        }
    }

    /// False if an earlier visit to the rectangle reaches this entry as soon, and so every other cell too.
    bool record(const Rectangle& rectangle) {
        int& latest =
            m_owner.m_latest[m_surface.cellAt(FaceCell{rectangle.entry.face, rectangle.left, rectangle.top})];
        const int previous = std::max(latest - m_owner.m_base, kNone);
        for (int index = previous; index != kNone; index = m_route.m_visits[index].next, ++m_comparisons) {
            const Visit& earlier = m_route.m_visits[index];
            if (earlier.steps + rectangle.stepsTo(earlier.entry.x, earlier.entry.y) <= 2 * rectangle.steps)
                return false;
        }
        latest = m_owner.m_base + rectangle.visit;
        Visit& visit = m_route.m_visits[rectangle.visit];
        visit.next = previous;
        visit.first = Route::spotAt(rectangle.left, rectangle.top);
        visit.last = Route::spotAt(rectangle.right, rectangle.bottom);
        return true;
    }

    /// As a visit that enters on the goal, from the cell before it on a straight way across.
    void queueGoal(const Rectangle& rectangle) {
        const int dx = std::clamp(rectangle.entry.x - m_goal.x, -1, 1);
        const int dy = dx == 0 ? std::clamp(rectangle.entry.y - m_goal.y, -1, 1) : 0;
        queue(m_goal, rectangle.stepsTo(m_goal.x, m_goal.y), rectangle.visit,
              Route::spotAt(m_goal.x + dx, m_goal.y + dy), 0);
    }

    void leave(const Rectangle& rectangle) {
        if (!rectangle.isPlain || (!IsBarePlane && !m_owner.m_terrain.isRegular())) {
            for (const Heading side : kHeadings)
                walkSide(rectangle, side);
            return;
        }
        if constexpr (!IsBarePlane) {
            const std::array isAtEdge{rectangle.right == m_surface.faceWidth() - 1,
                                      rectangle.bottom == m_surface.faceHeight() - 1, rectangle.left == 0,
                                      rectangle.top == 0};
            for (const Heading side : kHeadings)
                if (isAtEdge[indexOf(side)])
                    walkSide(rectangle, side);
        }
        scanTopAndBottom(rectangle);
    }

    /// Queues each run of plain cells above and below the room, at its cell nearest to the entry.
    void scanTopAndBottom(const Rectangle& rectangle) {
        constexpr int kColumns = BitRows::kWindow - 2; // A column more is read on either side.
        const int firstRow = m_plain.rowOf({rectangle.entry.face, 0, 0});
        const auto queueBeyond = [&](int x, int y, int rowStep) {
            queue({rectangle.entry.face, x, y + rowStep}, rectangle.stepsTo(x, y) + 1, rectangle.visit,
                  Route::spotAt(x, y), rowStep);
        };
        for (int before = rectangle.left - 1; before < rectangle.right; before += kColumns) {
            const std::uint64_t within =
                (std::uint64_t{2} << std::min(rectangle.right - before, kColumns)) - 2;
            const std::uint64_t west =
                (std::uint64_t{1} << std::clamp(rectangle.entry.x - before, 0, 62)) - 1;
            const std::uint64_t east = ~std::uint64_t{0} << std::clamp(rectangle.entry.x - before + 1, 0, 62);
            const auto scan = [&](int y, int rowStep) {
                const std::uint64_t bits = m_plain.eastOf(before, firstRow + y + rowStep);
                std::uint64_t doors = bits & within & ((~(bits << 1) & east) | (~(bits >> 1) & west));
                for (; doors != 0; doors &= doors - 1)
                    queueBeyond(before + std::countr_zero(doors), y, rowStep);
            };
            scan(rectangle.top, -1);
            scan(rectangle.bottom, 1);
        }
        if (rectangle.rowStep <= 0 && m_plain.test(rectangle.entry.x, firstRow + rectangle.top - 1))
            queueBeyond(rectangle.entry.x, rectangle.top, -1);
        if (rectangle.rowStep >= 0 && m_plain.test(rectangle.entry.x, firstRow + rectangle.bottom + 1))
            queueBeyond(rectangle.entry.x, rectangle.bottom, 1);
    }

    /// The same for one side, a step at a time, so that it holds over edges and through warps.
    void walkSide(const Rectangle& rectangle, Heading side) {
        const Terrain& terrain = m_owner.m_terrain;
        const auto isPlain = [&](Cell cell) {
            return m_owner.m_open.contains(cell) && terrain.isRegular(cell);
        };
        const auto stepOut = [&](FaceCell exit, bool isCovered) {
            const Cell next = terrain.step({m_surface.cellAt(exit), side}).cell;
            if (m_owner.m_open.contains(next) && !(isCovered && isPlain(next)))
                queue(m_surface.locate(next), rectangle.stepsTo(exit.x, exit.y) + 1, rectangle.visit,
                      Route::spotAt(exit.x, exit.y), 0);
            return isPlain(next);
        };
        FaceCell nearest = rectangle.entry;
        nearest.x = side == Heading::East   ? rectangle.right
                    : side == Heading::West ? rectangle.left
                                            : nearest.x;
        nearest.y = side == Heading::South   ? rectangle.bottom
                    : side == Heading::North ? rectangle.top
                                             : nearest.y;
        const int yBeyond = nearest.y + stepY(side);
        const bool facesRow = stepY(side) != 0 && yBeyond >= 0 && yBeyond < m_surface.faceHeight();
        const int rowBeyond = m_plain.rowOf({nearest.face, 0, yBeyond});
        const bool isNearestPlain = stepOut(nearest, false);
        for (const Heading along : {turned(side, -1), turned(side, 1)}) {
            bool isCovered = isNearestPlain; // The last cell beyond leads on to the next one just as soon.
            for (FaceCell exit = nearest;
                 exit.x += stepX(along), exit.y += stepY(along), rectangle.contains(exit);) {
                isCovered = stepOut(exit, isCovered);
                if (isCovered && facesRow) // So is the rest of that run.
                    exit.x = along == Heading::East ? m_plain.runEnd(exit.x, rowBeyond)
                                                    : m_plain.runStart(exit.x, rowBeyond);
            }
        }
    }

    /// Backwards from the goal, crossing each rectangle in an L.
    void writeRoute(int index, int steps) {
        m_route.m_cells.resize(steps + 1);
        auto out = m_route.m_cells.rbegin();
        for (Spot at = Route::spotAt(m_goal.x, m_goal.y); index != kNone;) {
            const Visit& visit = m_route.m_visits[index];
            Cell cell = *out++ = m_surface.cellAt(FaceCell{faceOf(visit), at.x, at.y});
            const auto walk = [&](int distance, int stride) {
                for (int left = std::abs(distance); left > 0; --left)
                    *out++ = cell += distance < 0 ? -stride : stride;
            };
            walk(visit.entry.x - at.x, 1);
            walk(visit.entry.y - at.y, m_surface.faceWidth());
            at = visit.parentExit;
            index = visit.parent;
        }
    }

    RectangleSearch& m_owner;
    const Surface m_surface;
    const BitRows& m_plain;
    Route& m_route;
    const FaceCell m_goal;
    const Grain m_grain;
    int m_level = 0;
    int m_highestLevel = 0;
    int m_comparisons = 0;
    int m_workMatched = 0;                        ///< By the search from the goal.
    int m_shortestKnown = BreadthFirst::kNoLimit; ///< In steps, from start to goal.
};

RectangleSearch::RectangleSearch(const Terrain& terrain, const OpenCells& open, bool mayMeetFromGoal)
    : m_terrain(terrain),
      m_open(open),
      m_distance(terrain),
      m_queues(kQueueCount, Route::kNone),
      m_latest(terrain.surface().cellCount()) {
    if (mayMeetFromGoal && !terrain.warps().empty() && terrain.surface().cellCount() >= kLargeMap)
        m_toGoal.emplace(terrain);
}

bool RectangleSearch::find(FaceCell start, FaceCell goal, Route& route) {
    if (m_base > kHighestBase) {
        std::ranges::fill(m_latest, 0);
        m_base = 1;
    }
    m_distance.aimAt(goal);
    Result result = m_terrain.isBarePlane() ? Pass<true>(*this, goal, route, Grain::Rectangles).run(start)
                                            : Pass<false>(*this, goal, route, Grain::Rectangles).run(start);
    // Wide rectangles with many ways in and out can cost the square of their width. Cells never do.
    if (result == Result::TooCostly)
        result = Pass<false>(*this, goal, route, Grain::Cells).run(start);
    return result == Result::Found;
}

} // namespace coil
