#include "hardware/calibration/patterns.h"

#include "core/frame/pixel_font.h"
#include "hardware/rig/panel.h"

#include <cctype>

namespace coil::led {
namespace {

constexpr Rgb kRed{255, 0, 0};
constexpr Rgb kGreen{0, 255, 0};
constexpr Rgb kBlue{0, 0, 255};
constexpr Rgb kWhite{255, 255, 255};
constexpr std::array kHues{kRed, kGreen, kBlue, Rgb{255, 255, 0}, Rgb{0, 255, 255}, Rgb{255, 0, 255}, kWhite};

/// A small face has room for two letters, which tell the back from the bottom.
std::string labelOf(const Surface& surface, int face) {
    std::string name(surface.faceCount() == 1 ? "coil" : kFaceNames[face]);
    std::ranges::transform(name, name.begin(), [](char letter) { return std::toupper(letter); });
    return surface.faceWidth() >= 24 ? name : name.substr(0, 2);
}

void drawFaces(const Surface& surface, std::span<Rgb> pixels) {
    const int width = surface.faceWidth();
    const int height = surface.faceHeight();
    const int mark = std::max(std::min(width, height) / 8, 1);
    for (int face = 0; face < surface.faceCount(); ++face) {
        const std::vector<bool> ink = textPixels(std::array{labelOf(surface, face)}, width, height, 0);
        for (int y = 0; y < height; ++y) {
            for (int x = 0; x < width; ++x) {
                const bool isRim = mark > 1 && (x == 0 || y == 0 || x == width - 1 || y == height - 1);
                pixels[surface.cellAt(FaceCell{face, x, y})] = y < mark && x < mark            ? kRed
                                                               : y < mark && x >= width - mark ? kGreen
                                                               : ink[y * width + x]            ? kWhite
                                                               : isRim                         ? kBlue
                                                                                               : Rgb{};
            }
        }
    }
}

/// The cell that lies `along` an edge, looking out over it.
Pose poseAtEdge(const Surface& surface, int face, Heading edge, int along) {
    const int x = stepX(edge) == 0 ? along : edge == Heading::East ? surface.faceWidth() - 1 : 0;
    const int y = stepY(edge) == 0 ? along : edge == Heading::South ? surface.faceHeight() - 1 : 0;
    return {surface.cellAt(FaceCell{face, x, y}), edge};
}

/// Each edge is drawn from both of its sides, and the later one covers the earlier.
void drawEdges(const Surface& surface, std::span<Rgb> pixels) {
    for (int count = 0; count < surface.faceCount() * 4; ++count) {
        const Heading edge = kHeadings[count % 4];
        const int length = stepX(edge) == 0 ? surface.faceWidth() : surface.faceHeight();
        for (int along = 1; along < length - 1; ++along) {
            const Pose inside = poseAtEdge(surface, count / 4, edge, along);
            pixels[inside.cell] = kHues[count % kHues.size()].dimmed(255 - 190 * along / length);
            if (const Cell beyond = surface.step(inside).cell; beyond != kNoCell)
                pixels[beyond] = pixels[inside.cell];
        }
    }
}

void drawColours(const Surface& surface, std::span<Rgb> pixels) {
    constexpr std::array kBands{kRed, kGreen, kBlue, kWhite};
    for (Cell cell = 0; cell < surface.cellCount(); ++cell) {
        const FaceCell at = surface.locate(cell);
        pixels[cell] = kBands[at.y * 4 / surface.faceHeight()].dimmed(255 * (at.x + 1) / surface.faceWidth());
    }
}

/// Three rings cross all twelve edges. They lie off centre, so that a mirrored face shows as a jump.
void drawChase(const Surface& rig, Tick now, std::span<Rgb> pixels) {
    constexpr Tick kTicksPerFace = 2 * kTicksPerSecond;
    const bool isCube = rig.faceCount() > 1;
    const Surface surface = isCube ? rig : Surface::torus(rig.faceWidth(), rig.faceHeight());
    const int side = std::max(surface.faceWidth(), surface.faceHeight());
    const int length = std::max(side / 2, 3);
    for (int ring = 0; ring < (isCube ? 3 : 2); ++ring) {
        Pose pose{surface.cellAt(FaceCell{ring / 2, surface.faceWidth() / 4, surface.faceHeight() / 4}),
                  ring == 0 ? Heading::East : Heading::South};
        const int lap = isCube ? 4 * side : ring == 0 ? surface.faceWidth() : surface.faceHeight();
        for (auto moves = std::int64_t{now} * side / kTicksPerFace % lap; moves > 0; --moves)
            pose = surface.step(pose);
        for (int node = 1; node <= length; ++node, pose = surface.step(pose))
            pixels[pose.cell] = node == length ? kWhite : kHues[ring].dimmed(70 + 185 * node / length);
    }
}

} // namespace

void drawPattern(Pattern pattern, const Surface& surface, Tick now, std::vector<Rgb>& pixels) {
    pixels.assign(surface.cellCount(), pattern == Pattern::White ? kWhite : Rgb{});
    switch (pattern) {
    case Pattern::Faces: return drawFaces(surface, pixels);
    case Pattern::Edges: return drawEdges(surface, pixels);
    case Pattern::Colours: return drawColours(surface, pixels);
    case Pattern::Chase: return drawChase(surface, now, pixels);
    case Pattern::White: return;
    }
}

} // namespace coil::led
