#include "app/formats/tiled/coverage.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace coil::tiled {
namespace {

double firstCentreFrom(double edge) {
    return std::ceil(edge - 0.5);
}

/// The part of a line that lies within a region.
struct Chord {
    double from;
    double to;

    double length() const { return to - from; }
    bool holdsCentre() const { return firstCentreFrom(from) < firstCentreFrom(to); }
};

/// Along the centres of a row, from the left.
std::vector<Chord> chordsOf(std::span<const QPointF> outline, int row) {
    const double middle = row + 0.5;
    std::vector<double> crossings;
    for (QPointF from = outline.back(); const QPointF to : outline) {
        if ((from.y() <= middle) != (to.y() <= middle))
            crossings.push_back(std::lerp(from.x(), to.x(), (middle - from.y()) / (to.y() - from.y())));
        from = to;
    }
    std::ranges::sort(crossings);
    std::vector<Chord> chords;
    for (std::size_t pair = 0; pair < crossings.size(); pair += 2)
        chords.push_back({crossings[pair], crossings[pair + 1]});
    return chords;
}

/// One of the next row that comes within a cell of `chord`, or null.
const Chord* continuationOf(Chord chord, const std::vector<Chord>& next) {
    const auto found = std::ranges::lower_bound(next, chord.from - 1, {}, &Chord::to);
    return found != next.end() && found->from <= chord.to + 1 ? &*found : nullptr;
}

/// A chord without a centre is part of a thin wall, unless it is merely the tip of a corner or a curve.
bool isThinWall(Chord chord, const std::vector<Chord>& rowAbove, const std::vector<Chord>& rowBelow) {
    const Chord* above = continuationOf(chord, rowAbove);
    const Chord* below = continuationOf(chord, rowBelow);
    const auto isThinToo = [chord](const Chord* next) {
        return next && (!next->holdsCentre() || next->length() < std::min(2 * chord.length(), 1.0));
    };
    return !chord.holdsCentre() && ((above && below) || isThinToo(above) || isThinToo(below));
}

/// Calls `onRun(y, first, end)` for the centres that each chord holds, and `onThin(x, y)` for a thin wall.
void scanRows(std::span<const QPointF> outline, int width, int height, const auto& onRun,
              const auto& onThin) {
    const auto within = [](double edge, int most) {
        return static_cast<int>(std::clamp<double>(firstCentreFrom(edge), 0, most));
    };
    const auto [top, bottom] = std::ranges::minmax(outline, {}, &QPointF::y);
    const int first = within(top.y(), height);
    std::vector<Chord> above = chordsOf(outline, first - 1);
    std::vector<Chord> row = chordsOf(outline, first);
    for (int y = first; y < within(bottom.y(), height); ++y) {
        std::vector<Chord> below = chordsOf(outline, y + 1);
        for (const Chord chord : row) {
            onRun(y, within(chord.from, width), within(chord.to, width));
            if (const double x = std::midpoint(chord.from, chord.to);
                x >= 0 && x <= width && isThinWall(chord, above, below))
                onThin(std::min(static_cast<int>(x), width - 1), y);
        }
        above = std::exchange(row, std::move(below));
    }
}

} // namespace

Coverage coverageOf(std::span<const QPointF> outline, int width, int height) {
    Coverage coverage;
    scanRows(
        outline, width, height,
        [&](int y, int first, int end) {
            for (int x = first; x < end; ++x)
                coverage.cells.push_back({x, y});
        },
        [&](int x, int y) { coverage.thinCells.push_back({x, y}); });

    std::vector<QPointF> transposed;
    std::ranges::transform(outline, std::back_inserter(transposed), &QPointF::transposed);
    scanRows(
        transposed, height, width, [](int /*x*/, int /*first*/, int /*end*/) {},
        [&](int y, int x) { coverage.thinCells.push_back({x, y}); });
    return coverage;
}

} // namespace coil::tiled
