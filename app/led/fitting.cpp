#include "app/led/fitting.h"

#include "core/scene/standings.h"

namespace coil::led {
namespace {

/// Marks where a map ends that does not fill the face.
constexpr Rgb kRim{28, 30, 44};

int wrapped(int value, int size) {
    return (value % size + size) % size;
}

Cell headToFollow(const Scene& scene, int wanted) {
    if (wanted == kNoSeat)
        wanted = mainSeatOf(scene);
    for (int seat = 0; seat < kMaxSeats && wanted == kNoSeat; ++seat)
        if (scene.body(seat))
            wanted = seat;
    const Entity* body = wanted == kNoSeat ? nullptr : scene.body(wanted);
    return body ? scene.surface().cellAt(body->place) : kNoCell;
}

/// The first and last cell that an LED stands for along one side of a face. Counting from the other end gives
/// the same cells, so the two sides of an edge always agree.
std::pair<int, int> cellsUnder(int led, int leds, int cells) {
    if (cells > leds) // those whose centres it covers
        return {(2 * led * cells + leds - 1) / (2 * leds), (2 * (led + 1) * cells - leds) / (2 * leds)};
    return {((2 * led + 1) * cells - 1) / (2 * leds), (2 * led + 1) * cells / (2 * leds)};
}

int lightOf(Rgb colour) {
    return colour.red + colour.green + colour.blue;
}

/// Where a view of `view` cells starts along one side of a map. It moves only to keep the focus in its
/// middle, and so not for a negative one, which means none.
int scrolled(int start, int focus, int view, int map, bool wraps) {
    if (map <= view)
        return 0;
    if (focus >= 0) {
        const int margin = (view - 1) * 2 / 5;
        const int ahead =
            wraps ? wrapped(focus - start - view / 2 + map / 2, map) + view / 2 - map / 2 : focus - start;
        start += ahead - std::clamp(ahead, margin, view - 1 - margin);
    }
    return wraps ? wrapped(start, map) : std::clamp(start, 0, map - view);
}

} // namespace

std::span<const Rgb> Fitting::fit(const Surface& rig, const Scene& scene, std::span<const Rgb> frame,
                                  int seat) {
    return scene.surface() == rig ? frame : fit(rig, scene.surface(), frame, headToFollow(scene, seat));
}

std::span<const Rgb> Fitting::fit(const Surface& rig, const Surface& surface, std::span<const Rgb> frame,
                                  Cell focus) {
    if (surface == rig)
        return frame;
    m_pixels.assign(rig.cellCount(), {});
    if (surface.faceCount() > 1 && rig.faceCount() > 1)
        resampleCube(rig, surface, frame);
    else if (!frame.empty())
        drawMap(rig, surface, frame, focus);
    return m_pixels;
}

/// An LED shows the brightest of its cells, so that a snake stays whole on a smaller cube.
void Fitting::resampleCube(const Surface& rig, const Surface& surface, std::span<const Rgb> frame) {
    const int side = rig.faceWidth();
    std::array<std::pair<int, int>, kMaxCubeSide> under;
    for (int led = 0; led < side; ++led)
        under[led] = cellsUnder(led, side, surface.faceWidth());
    Rgb* pixel = m_pixels.data();
    for (int row = 0; row < rig.faceCount() * side; ++row)
        for (int column = 0; column < side; ++column, ++pixel)
            for (int y = under[row % side].first; y <= under[row % side].second; ++y)
                for (int x = under[column].first; x <= under[column].second; ++x)
                    *pixel = std::ranges::max(*pixel, frame[surface.cellAt(FaceCell{row / side, x, y})], {},
                                              lightOf);
}

void Fitting::drawMap(const Surface& rig, const Surface& surface, std::span<const Rgb> frame, Cell focus) {
    const int width = rig.faceWidth();
    const int height = rig.faceHeight();
    const int scale = std::max(std::min(width / surface.mapWidth(), height / surface.mapHeight()), 1);
    const int columns = std::min(surface.mapWidth(), width);
    const int rows = std::min(surface.mapHeight(), height);
    const MapPoint margin{(width - columns * scale) / 2, (height - rows * scale) / 2};

    const MapPoint focused = focus == kNoCell ? MapPoint{-1, -1} : surface.mapPoint(focus);
    const bool wraps = surface.shape() == Shape::Torus;
    m_corner = {scrolled(m_corner.x, focused.x, columns, surface.mapWidth(), wraps),
                scrolled(m_corner.y, focused.y, rows, surface.mapHeight(), wraps)};

    const auto fill = [&](int left, int top, int right, int bottom, Rgb colour) {
        for (int y = std::max(top, 0); y < std::min(bottom, height); ++y)
            std::fill_n(&m_pixels[y * width + std::max(left, 0)], std::min(right, width) - std::max(left, 0),
                        colour);
    };
    if (surface.faceCount() == 1)
        fill(margin.x - 1, margin.y - 1, margin.x + columns * scale + 1, margin.y + rows * scale + 1, kRim);
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            const Cell cell = surface.cellOnMap(
                {(m_corner.x + column) % surface.mapWidth(), (m_corner.y + row) % surface.mapHeight()});
            const MapPoint at{margin.x + column * scale, margin.y + row * scale};
            fill(at.x, at.y, at.x + scale, at.y + scale, cell == kNoCell ? Rgb{} : frame[cell]);
        }
    }
    for (int face = 1; face < rig.faceCount(); ++face)
        std::copy_n(m_pixels.begin(), width * height, m_pixels.begin() + face * width * height);
}

} // namespace coil::led
