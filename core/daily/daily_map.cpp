#include "core/daily/daily_map.h"

#include <cstdlib>

namespace coil {
namespace {

/// A cell in one quarter of a face.
struct QuarterCell {
    int x; ///< These two count from the middle of the face.
    int y;
    int fromSide; ///< These two count from its edges.
    int fromTop;

    /// From the middle of the quarter.
    int offX() const { return x - (x + fromSide + 1) / 2; }
    int offY() const { return y - (y + fromTop + 1) / 2; }
};

/// Says where there is wall. `size` is 0, 1 or 2.
using Motif = bool (*)(QuarterCell at, int size);

constexpr bool isBetween(int value, int least, int most) {
    return value >= least && value <= most;
}

// clang-format off
constexpr Motif kCentres[]{
    [](QuarterCell at, int size) { return at.x <= size && at.y <= size / 2; },                      // block
    [](QuarterCell at, int size) { return at.x + at.y <= 1 + size; },                               // diamond
    [](QuarterCell at, int size) { return at.y == 0 && at.x <= 2 + 2 * size; },                     // bar
    [](QuarterCell at, int size) { return std::min(at.x, at.y) == 0 && at.x + at.y <= 1 + size; },  // plus
    [](QuarterCell at, int size) { return at.y == 2 + size / 2 && at.x <= 3 + size; },              // corridor
    [](QuarterCell at, int size) {                                                                  // court
        return std::max(at.x - size, at.y) == 4 && std::min(at.x, at.y) >= 2;
    },
};
constexpr Motif kMiddles[]{
    [](QuarterCell at, int size) { return isBetween(at.offX(), -1, size / 2) && isBetween(at.offY(), -1, 0); },
    [](QuarterCell at, int size) { return at.offY() == 0 && std::abs(at.offX()) <= 1 + size; },     // dashes
    [](QuarterCell at, int size) { return at.offX() == size && isBetween(at.offY(), -2, 1); },      // posts
    [](QuarterCell at, int size) { return std::abs(at.offX() - size) + std::abs(at.offY()) <= 1; }, // stars
    [](QuarterCell at, int size) { return at.offY() == 0 && at.x % (4 + size) == 2 && at.fromSide >= 3; },
    [](QuarterCell at, int size) {                                                                  // stairs
        return isBetween(at.offX() + at.offY() - size, -1, 0) && isBetween(at.offY(), -2, 1);
    },
};
constexpr Motif kRims[]{
    [](QuarterCell at, int size) { return at.fromSide + at.fromTop <= 1 + size; },                  // cut corners
    [](QuarterCell at, int size) { return at.fromSide <= 1 + size && at.fromTop <= 1; },            // bastions
    [](QuarterCell at, int size) { return at.x == 0 && at.fromTop <= 1 + size; },                   // piers
    [](QuarterCell at, int size) { return at.y == 0 && at.fromSide <= 2 + size; },                  // jetties
    [](QuarterCell at, int size) {                                                                  // gates
        return std::min(at.fromSide, at.fromTop) == 0 && std::min(at.x, at.y) >= 2 + size;
    },
    [](QuarterCell at, int size) {                                                                  // brackets
        return std::min(at.fromSide, at.fromTop) == 3 && at.fromSide <= 5 + size && at.fromTop <= 5;
    },
};
// clang-format on

/// The cells of one face. With `isPinwheel` the motif fills only two opposite quarters. A cube's motifs are
/// also mirrored about the diagonal, so that they meet those of the next face however that is turned.
std::vector<MapPoint> pointsOf(const Surface& surface, Motif motif, int size, bool isPinwheel) {
    const int width = surface.faceWidth();
    const int height = surface.faceHeight();
    std::vector<MapPoint> points;
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            const int fromSide = std::min(x, width - 1 - x);
            const int fromTop = std::min(y, height - 1 - y);
            const QuarterCell at{width / 2 - 1 - fromSide, height / 2 - 1 - fromTop, fromSide, fromTop};
            const bool isLeftOut = isPinwheel && (x < width / 2) != (y < height / 2);
            if (!isLeftOut && (motif(at, size) ||
                               (surface.faceCount() > 1 && motif({at.y, at.x, fromTop, fromSide}, size))))
                points.push_back({x, y});
        }
    }
    return points;
}

std::vector<MapPoint> composeFace(const Surface& surface, int passage, Random& random) {
    constexpr int kTriesPerZone = 4;
    constexpr int kOnePinwheelIn = 4;
    std::array<std::span<const Motif>, 3> zones{kCentres, kMiddles, kRims};
    std::swap(zones.front(), random.pick(zones));
    std::vector<MapPoint> walls;
    const auto isClear = [&](MapPoint point) {
        return std::ranges::all_of(walls, [&](MapPoint wall) {
            return std::max(std::abs(wall.x - point.x), std::abs(wall.y - point.y)) > passage;
        });
    };
    for (const std::span<const Motif> zone : zones) {
        for (int tries = 0; tries < kTriesPerZone; ++tries) {
            const Motif motif = random.pick(zone);
            const int size = random.below(surface.faceCount() > 1 ? 2 : 3);
            const bool isPinwheel =
                zone.data() == kMiddles && surface.faceCount() == 1 && random.below(kOnePinwheelIn) == 0;
            if (const auto points = pointsOf(surface, motif, size, isPinwheel);
                std::ranges::all_of(points, isClear)) {
                walls.insert(walls.end(), points.begin(), points.end());
                break;
            }
        }
    }
    return walls;
}

} // namespace

void drawMotifs(Level& level, int passage, Random& random) {
    constexpr std::array<std::array<int, 2>, 3> kOppositeFaces{{{0, 2}, {1, 3}, {4, 5}}};
    const Surface& surface = level.surface;
    for (const auto& faces : std::span(kOppositeFaces).first(surface.faceCount() > 1 ? 3 : 1))
        for (const MapPoint wall : composeFace(surface, passage, random))
            for (const int face : faces)
                if (face < surface.faceCount())
                    level.tiles[surface.cellAt(FaceCell{face, wall.x, wall.y})] = Tile::Wall;
}

} // namespace coil
