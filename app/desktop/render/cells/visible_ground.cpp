#include "app/desktop/render/cells/visible_ground.h"

#include <algorithm>
#include <bit>

namespace coil {
namespace {

/// Narrower rectangles would cost more along their borders than they save.
constexpr float kLeastRectPixels = 14;
/// Smaller cells are too many to look through in each frame.
constexpr float kLeastCellPixels = 2.5F;

/// Lengthens the last rectangle where the two make one.
void add(std::vector<CellRect>& rects, const CellRect& rect) {
    if (!rects.empty() && rects.back().face == rect.face) {
        QRect& last = rects.back().cells;
        const QRect joined = last | rect.cells;
        const auto area = [](QRect cells) { return cells.width() * cells.height(); };
        if (area(joined) == area(last) + area(rect.cells)) {
            last = joined;
            return;
        }
    }
    rects.push_back(rect);
}

/// Joins rectangles that lie one above the other, such as the whole rows of a face.
void stack(std::vector<CellRect>& rects) {
    std::ranges::sort(rects, {}, [](const CellRect& rect) {
        return std::array{rect.face, rect.cells.left(), rect.cells.width(), rect.cells.top()};
    });
    std::vector<CellRect> stacked;
    for (const CellRect& rect : rects)
        add(stacked, rect);
    rects = std::move(stacked);
}

/// Calls `visit(int face, QRect)` for small squares that cover what is in view. Where cells are too small for
/// that, whole faces are added to `unsorted` instead.
template <class Visit>
void forEachAreaInView(const Surface& surface, const Camera& camera, std::vector<CellRect>& unsorted,
                       Visit visit) {
    const QRect wholeFace(0, 0, surface.faceWidth(), surface.faceHeight());
    const auto side = static_cast<int>(std::ceil(kLeastRectPixels / camera.cellPixels()));
    for (int face = 0; face < surface.faceCount(); ++face) {
        if (!camera.sees(face))
            continue;
        if (camera.cellPixels() < kLeastCellPixels) {
            unsorted.push_back({face, wholeFace});
            continue;
        }
        const QRect seen = camera.cellsInView(face) & wholeFace;
        for (int y = seen.top(); y <= seen.bottom(); y += side)
            for (int x = seen.left(); x <= seen.right(); x += side)
                visit(face, QRect(x, y, side, side) & wholeFace);
    }
}

} // namespace

bool isEmpty(const StateTexture& texture, const Surface& surface, int face, QRect area) {
    for (int y = area.top(); y <= area.bottom(); ++y) {
        const auto row =
            std::span(texture.texels).subspan(surface.cellAt(FaceCell{face, area.left(), y}), area.width());
        if (std::ranges::any_of(row,
                                [](StateTexture::Texel texel) { return texel != StateTexture::Texel{}; }))
            return false;
    }
    return true;
}

QRect texelsInView(const SurfaceLayout& layout, const Camera& camera, QRect before) {
    constexpr int kMostUploadedWhole = 256 * 256;
    constexpr int kReach = 4; // cells, of shadows and of the feet of walls
    constexpr int kSpare = 32;

    const Surface& surface = layout.surface();
    const QRect all({}, StateTexture::sizeFor(surface));
    if (surface.cellCount() <= kMostUploadedWhole || layout.isDoughnut() || camera.isEndless())
        return all;
    QRect seen;
    for (int face = 0; face < surface.faceCount(); ++face)
        if (camera.sees(face))
            seen |= camera.cellsInView(face).translated(0, face * surface.faceHeight());
    const auto widened = [&](int cells) { return seen.adjusted(-cells, -cells, cells, cells) & all; };
    if (before.contains(widened(kReach)) && widened(3 * kSpare).contains(before))
        return before;
    QRect area = widened(kSpare);
    // Mesa compiles each shader again when a side becomes a power of two, or stops being one.
    if (std::has_single_bit<unsigned>(area.width()) || std::has_single_bit<unsigned>(area.height()))
        area = widened(kSpare + 3);
    return seen.isEmpty() ? all : area;
}

std::vector<CellRect> visibleRectsOf(const StateTexture& texture, const Surface& surface,
                                     const Camera& camera) {
    std::vector<CellRect> rects;
    forEachAreaInView(surface, camera, rects, [&](int face, QRect area) {
        if (!isEmpty(texture, surface, face, area))
            add(rects, {face, area});
    });
    stack(rects);
    return rects;
}

void VisibleGround::classify(const StateTexture& cells, const StateTexture* shade, const Surface& surface,
                             const Camera& camera) {
    bare.clear();
    empty.clear();
    busy.clear();
    const QRect wholeFace(0, 0, surface.faceWidth(), surface.faceHeight());
    // A cube fills so little of the view that a third shader would only delay the first frame.
    const bool sortsFurther = shade || surface.faceCount() == 1;
    forEachAreaInView(surface, camera, busy, [&](int face, QRect area) {
        const QRect around = area.adjusted(-1, -1, 1, 1); // glow and shadow reach less than a cell
        if (shade ? isEmpty(*shade, surface, face, area)
                  : wholeFace.contains(around) && isEmpty(cells, surface, face, around))
            add(bare, {face, area});
        else
            add(sortsFurther && isEmpty(cells, surface, face, area) ? empty : busy, {face, area});
    });
    if (shade && surface.faceCount() == 1) // It would look like the backdrop.
        bare.clear();
    stack(bare);
    stack(empty);
    stack(busy);
}

} // namespace coil
