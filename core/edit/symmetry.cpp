#include "core/edit/symmetry.h"

#include "core/surface/cube_faces.h"

#include <span>

namespace coil {
namespace {

/// Where a face goes, and where its east and south then point. A flat map behaves as a cube's front.
struct FaceImage {
    int face = 0;
    Heading east = Heading::East;
    Heading south = Heading::South;
};
using Image = std::array<FaceImage, kCubeFaces.size()>;

/// What a mirroring or turning of space does to each face.
Image imageUnder(Axis (*move)(Axis)) {
    Image image;
    std::ranges::transform(kCubeFaces, image.begin(), [move](const CubeFace& from) {
        const auto* to = std::ranges::find(kCubeFaces, move(from.normal), &CubeFace::normal);
        const auto headingOf = [&](Axis axis) {
            return *std::ranges::find(kHeadings, move(axis), [to](Heading h) { return to->along(h); });
        };
        return FaceImage{static_cast<int>(to - kCubeFaces.begin()), headingOf(from.east),
                         headingOf(from.south)};
    });
    return image;
}

std::vector<Image> shiftsOfFaces() {
    constexpr int count = kCubeFaces.size();
    std::vector<Image> images(count);
    for (int shift = 0; shift < count; ++shift)
        for (int face = 0; face < count; ++face)
            images[shift][face].face = (face + shift) % count;
    return images;
}

/// In the order of Symmetry. Each list is a group: an image of an image is in it too.
std::vector<std::vector<Image>> allGroups() {
    const Image same = imageUnder([](Axis a) { return a; });
    const Image leftRight = imageUnder([](Axis a) { return Axis{-a.x, a.y, a.z}; });
    const Image topBottom = imageUnder([](Axis a) { return Axis{a.x, -a.y, a.z}; });
    const Image halfTurn = imageUnder([](Axis a) { return Axis{-a.x, -a.y, a.z}; });
    return {{same},
            {same, leftRight},
            {same, topBottom},
            {same, halfTurn, leftRight, topBottom},
            {same, halfTurn},
            {same, halfTurn, imageUnder([](Axis a) { return Axis{a.y, -a.x, a.z}; }),
             imageUnder([](Axis a) { return Axis{-a.y, a.x, a.z}; })},
            {same, imageUnder([](Axis a) { return Axis{-a.x, a.y, -a.z}; }),
             imageUnder([](Axis a) { return Axis{a.z, a.y, -a.x}; }),
             imageUnder([](Axis a) { return Axis{-a.z, a.y, a.x}; })},
            shiftsOfFaces()};
}

std::span<const Image> groupOf(const Surface& surface, Symmetry symmetry) {
    static const std::vector<std::vector<Image>> groups = allGroups();
    return groups[static_cast<int>(fits(symmetry, surface) ? symmetry : Symmetry::None)];
}

Cell cellUnder(const Surface& surface, const Image& image, FaceCell at) {
    const auto [face, east, south] = image[at.face];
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

int imageCount(const Surface& surface, Symmetry symmetry) {
    return static_cast<int>(groupOf(surface, symmetry).size());
}

Pose imageOf(const Surface& surface, Symmetry symmetry, int image, Pose pose) {
    const Image& faces = groupOf(surface, symmetry)[image];
    const FaceCell at = surface.locate(pose.cell);
    const FaceImage& face = faces[at.face];
    const std::array headings{face.east, face.south, opposite(face.east), opposite(face.south)};
    return {cellUnder(surface, faces, at), headings[indexOf(pose.heading)]};
}

std::vector<Cell> withImages(const Surface& surface, Symmetry symmetry, std::vector<Cell> cells) {
    const std::span<const Image> group = groupOf(surface, symmetry);
    std::vector<bool> isTaken(surface.cellCount());
    const auto take = [&isTaken](Cell cell) { return !isTaken[cell] && (isTaken[cell] = true); };
    std::vector<Cell> images;
    std::erase_if(cells, [&](Cell cell) {
        if (!take(cell))
            return true;
        for (const Image& image : group.subspan(1))
            if (const Cell other = cellUnder(surface, image, surface.locate(cell)); take(other))
                images.push_back(other);
        return false;
    });
    cells.insert(cells.end(), images.begin(), images.end());
    return cells;
}

} // namespace coil
