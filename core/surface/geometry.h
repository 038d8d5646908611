#pragma once

#include <array>
#include <cstdint>

namespace coil {

/// Cells are numbered face by face, then row by row from the top left.
using Cell = std::int32_t;
inline constexpr Cell kNoCell = -1;

/// Clockwise, on a face seen from outside: x grows eastwards and y southwards.
enum class Heading : std::uint8_t { East, South, West, North };
inline constexpr std::array kHeadings{Heading::East, Heading::South, Heading::West, Heading::North};

constexpr int indexOf(Heading heading) {
    return static_cast<int>(heading);
}
/// Positive quarter turns are to the right.
constexpr Heading turned(Heading heading, int quarterTurns) {
    return static_cast<Heading>((indexOf(heading) + quarterTurns) & 3);
}
constexpr Heading opposite(Heading heading) {
    return turned(heading, 2);
}
/// The quarter turns to the right, 0 to 3, that lead from one heading to another.
constexpr int turnsBetween(Heading from, Heading to) {
    return (indexOf(to) - indexOf(from)) & 3;
}
constexpr int stepX(Heading heading) {
    return (heading == Heading::East) - (heading == Heading::West);
}
constexpr int stepY(Heading heading) {
    return (heading == Heading::South) - (heading == Heading::North);
}

/// A cell and a heading on that cell's face.
struct Pose {
    Cell cell = kNoCell;
    Heading heading = Heading::East;

    bool operator==(const Pose&) const = default;
};

/// Whole cells from the top left of a face.
struct FaceCell {
    int face = 0;
    int x = 0;
    int y = 0;

    bool operator==(const FaceCell&) const = default;
};

/// Whole cells from the top left of a map. A cube's map is its net.
struct MapPoint {
    int x = 0;
    int y = 0;

    bool operator==(const MapPoint&) const = default;
};

/// Fixed-point units along one side of a cell. Halves, fifths and 512ths of a cell are exact.
inline constexpr int kUnitsPerCell = 2560;

/// Clockwise from east, in 65,536ths of a turn.
using Angle = std::uint16_t;
inline constexpr int kQuarterTurn = 16384;

constexpr Angle angleOf(Heading heading) {
    return static_cast<Angle>(indexOf(heading) * kQuarterTurn);
}
constexpr Heading nearestHeading(Angle angle) {
    return turned(Heading::East, (angle + kQuarterTurn / 2) / kQuarterTurn);
}

/// A free position and direction on a face, in fixed-point units from its top left corner.
struct Place {
    std::int32_t x = 0;
    std::int32_t y = 0;
    Angle angle = 0;
    std::uint8_t face = 0;

    bool operator==(const Place&) const = default;
};

} // namespace coil
