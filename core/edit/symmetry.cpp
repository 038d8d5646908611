#include "core/edit/symmetry.h"

#include "core/surface/cube_faces.h"

#include <span>

namespace coil {
namespace {

/// Where a face goes, and where its east and south then point. A flat map behaves as a cube's front.
struct FaceMotion {
    int face = 0;
    Heading east = Heading::East;
    Heading south = Heading::South;
};
using Motion = std::array<FaceMotion, kCubeFaces.size()>;

/// What a mirroring or turning of space does to each face.
Motion motionOf(Axis (*move)(Axis)) {
    Motion motion;
    std::ranges::transform(kCubeFaces, motion.begin(), [move](const CubeFace& from) {
        const auto* to = std::ranges::find(kCubeFaces, move(from.normal), &CubeFace::normal);
        const auto headingOf = [&](Axis axis) {
            return *std::ranges::find(kHeadings, move(axis), [to](Heading h) { return to->along(h); });
        };
        return FaceMotion{static_cast<int>(to - kCubeFaces.begin()), headingOf(from.east),
                          headingOf(from.south)};
    });
    return motion;
}

std::vector<Motion> shiftsOfFaces() {
    constexpr int count = kCubeFaces.size();
    std::vector<Motion> motions(count);
    for (int shift = 0; shift < count; ++shift)
        for (int face = 0; face < count; ++face)
            motions[shift][face].face = (face + shift) % count;
    return motions;
}

/// In the order of Symmetry. Each list is a group: any two in a row make one of them.
std::vector<std::vector<Motion>> allGroups() {
    const Motion same = motionOf([](Axis a) { return a; });
    const Motion leftRight = motionOf([](Axis a) { return Axis{-a.x, a.y, a.z}; });
    const Motion topBottom = motionOf([](Axis a) { return Axis{a.x, -a.y, a.z}; });
    const Motion halfTurn = motionOf([](Axis a) { return Axis{-a.x, -a.y, a.z}; });
    return {{same},
            {same, leftRight},
            {same, topBottom},
            {same, halfTurn, leftRight, topBottom},
            {same, halfTurn},
            {same, halfTurn, motionOf([](Axis a) { return Axis{a.y, -a.x, a.z}; }),
             motionOf([](Axis a) { return Axis{-a.y, a.x, a.z}; })},
            {same, motionOf([](Axis a) { return Axis{-a.x, a.y, -a.z}; }),
             motionOf([](Axis a) { return Axis{a.z, a.y, -a.x}; }),
             motionOf([](Axis a) { return Axis{-a.z, a.y, a.x}; })},
            shiftsOfFaces()};
}

std::span<const Motion> groupOf(const Surface& surface, Symmetry symmetry) {
    static const std::vector<std::vector<Motion>> groups = allGroups();
    return groups[static_cast<int>(fits(symmetry, surface) ? symmetry : Symmetry::None)];
}

Cell cellUnder(const Surface& surface, const Motion& motion, FaceCell at) {
    const auto [face, east, south] = motion[at.face];
    const int lastX = surface.faceWidth() - 1;
    const int lastY = surface.faceHeight() - 1;
    const int x = 2 * at.x - lastX; // half cells from the middle
    const int y = 2 * at.y - lastY;
    return surface.cellAt(FaceCell{face, (stepX(east) * x + stepX(south) * y + lastX) / 2,
                                   (stepY(east) * x + stepY(south) * y + lastY) / 2});
}

} // namespace

bool fits(Symmetry symmetry, const Surface& surface) {
    if (symmetry == Symmetry::FourSides || symmetry == Symmetry::SixFaces)
        return surface.shape() == Shape::Cube;
    return symmetry != Symmetry::QuarterTurn || surface.faceWidth() == surface.faceHeight();
}

int copyCount(const Surface& surface, Symmetry symmetry) {
    return static_cast<int>(groupOf(surface, symmetry).size());
}

Pose symmetricPose(const Surface& surface, Symmetry symmetry, int copy, Pose pose) {
    const Motion& faces = groupOf(surface, symmetry)[copy];
    const FaceCell at = surface.locate(pose.cell);
    const FaceMotion& face = faces[at.face];
    const std::array headings{face.east, face.south, opposite(face.east), opposite(face.south)};
    return {cellUnder(surface, faces, at), headings[indexOf(pose.heading)]};
}

SymmetryAxes axesOn(const Surface& surface, Symmetry symmetry, int face) {
    SymmetryAxes axes;
    for (const Motion& motion : groupOf(surface, symmetry)) {
        if (const auto [image, east, south] = motion[face]; image == face) {
            axes.hasUpright |= east == Heading::West && south == Heading::South;
            axes.hasLevel |= east == Heading::East && south == Heading::North;
            axes.hasPivot |= east == Heading::West && south == Heading::North;
        }
    }
    return axes;
}

std::vector<Cell> withSymmetricCopies(const Surface& surface, Symmetry symmetry, std::vector<Cell> cells) {
    const std::span<const Motion> group = groupOf(surface, symmetry);
    std::vector<bool> isTaken(surface.cellCount());
    const auto take = [&isTaken](Cell cell) { return !isTaken[cell] && (isTaken[cell] = true); };
    std::vector<Cell> copies;
    std::erase_if(cells, [&](Cell cell) {
        if (!take(cell))
            return true;
        for (const Motion& motion : group.subspan(1))
            if (const Cell other = cellUnder(surface, motion, surface.locate(cell)); take(other))
                copies.push_back(other);
        return false;
    });
    cells.insert(cells.end(), copies.begin(), copies.end());
    return cells;
}

} // namespace coil
