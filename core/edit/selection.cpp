#include "core/edit/selection.h"

#include "core/edit/cell_mapping.h"

namespace coil {
namespace {

MovedArea shift(Level& level, const Area& from, const Area& to, const std::optional<TurnedRectangle>& turn,
                Symmetry symmetry) {
    const Surface surface = level.surface;
    const UnrolledSurface source(surface, from.anchor);
    const UnrolledSurface target(surface, to.anchor);
    const bool isMirrored = turn && turn->isMirrored();
    std::vector<bool> isSelected(surface.cellCount());
    CellMapping mapping(surface, surface);
    for (int copy = 0; copy < copyCount(surface, symmetry); ++copy) {
        const auto imageOf = [&](Pose pose) {
            return copy == 0 || pose.cell == kNoCell ? pose : symmetricPose(surface, symmetry, copy, pose);
        };
        for (int y = 0; y < from.height(); ++y) {
            for (int x = 0; x < from.width(); ++x) {
                const Pose old = imageOf(source.at({from.first.x + x, from.first.y + y}));
                if (old.cell == kNoCell)
                    continue;
                isSelected[old.cell] = true;
                const MapPoint point = turn ? turn->point({x, y}) : MapPoint{x, y};
                const Pose fresh = target.at({to.first.x + point.x, to.first.y + point.y});
                mapping.send(old,
                             imageOf({fresh.cell, turned(fresh.heading, turn ? indexOf(turn->east()) : 0)}),
                             isMirrored);
            }
        }
    }
    for (Cell cell = 0; cell < surface.cellCount(); ++cell)
        if (!isSelected[cell])
            mapping.send({cell}, {cell});

    return {to, mapping.applyWhole(level)};
}

/// From the point that an area turns about to its middle, in half cells.
MapPoint offsetFromPivot(const Surface& surface, const Area& area) {
    if (surface.faceCount() == 1 || !hasBlanks(surface, area))
        return {};
    const FaceCell anchor = surface.locate(area.anchor);
    return {area.first.x + area.last.x + 2 * anchor.x - (surface.faceWidth() - 1),
            area.first.y + area.last.y + 2 * anchor.y - (surface.faceHeight() - 1)};
}

} // namespace

MovedArea moveArea(Level& level, const Area& area, Cell to, Symmetry symmetry) {
    return shift(level, area, {to, area.first, area.last}, std::nullopt, symmetry);
}

MovedArea turnArea(Level& level, const Area& area, FlipOrTurn turn, Symmetry symmetry) {
    const TurnedRectangle rectangle(area.width(), area.height(), turn);
    const MapPoint size = rectangle.size();
    const MapPoint offset = offsetFromPivot(level.surface, area);
    const MapPoint turnedOffset = rectangle.vector(offset);
    // Halves round towards zero, so that turning back undoes a turn.
    const MapPoint first{area.first.x + (turnedOffset.x - offset.x + area.width() - size.x) / 2,
                         area.first.y + (turnedOffset.y - offset.y + area.height() - size.y) / 2};
    return shift(level, area, {area.anchor, first, {first.x + size.x - 1, first.y + size.y - 1}}, rectangle,
                 symmetry);
}

} // namespace coil
