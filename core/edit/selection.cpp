#include "core/edit/selection.h"

#include "core/edit/transfer.h"

namespace coil {
namespace {

Moved shift(Level& level, const Area& from, const Area& to, const std::optional<TurnedRectangle>& turn) {
    const Surface surface = level.surface;
    const Chart source(surface, from.anchor);
    const Chart target(surface, to.anchor);
    const bool isMirrored = turn && turn->isMirrored();
    std::vector<bool> isSelected(surface.cellCount());
    Transfer transfer(surface, surface);
    for (int y = 0; y < from.height(); ++y) {
        for (int x = 0; x < from.width(); ++x) {
            const Pose old = source.at({from.first.x + x, from.first.y + y});
            if (old.cell == kNoCell)
                continue;
            isSelected[old.cell] = true;
            const MapPoint point = turn ? turn->point({x, y}) : MapPoint{x, y};
            const Pose fresh = target.at({to.first.x + point.x, to.first.y + point.y});
            transfer.send(old, {fresh.cell, turned(fresh.heading, turn ? indexOf(turn->east()) : 0)},
                          isMirrored);
        }
    }
    for (Cell cell = 0; cell < surface.cellCount(); ++cell)
        if (!isSelected[cell])
            transfer.send({cell}, {cell});

    return {to, transfer.applyWhole(level)};
}

/// From the point that an area turns about to its middle, in half cells.
MapPoint leverOf(const Surface& surface, const Area& area) {
    if (surface.faceCount() == 1 || !hasBlanks(surface, area))
        return {};
    const FaceCell anchor = surface.locate(area.anchor);
    return {area.first.x + area.last.x + 2 * anchor.x - (surface.faceWidth() - 1),
            area.first.y + area.last.y + 2 * anchor.y - (surface.faceHeight() - 1)};
}

} // namespace

Moved moveArea(Level& level, const Area& area, Cell to) {
    return shift(level, area, {to, area.first, area.last}, std::nullopt);
}

Moved turnArea(Level& level, const Area& area, Turn turn) {
    const TurnedRectangle rectangle(area.width(), area.height(), turn);
    const MapPoint size = rectangle.size();
    const MapPoint lever = leverOf(level.surface, area);
    const MapPoint swung = rectangle.vector(lever);
    // Halves round towards zero, so that turning back undoes a turn.
    const MapPoint first{area.first.x + (swung.x - lever.x + area.width() - size.x) / 2,
                         area.first.y + (swung.y - lever.y + area.height() - size.y) / 2};
    return shift(level, area, {area.anchor, first, {first.x + size.x - 1, first.y + size.y - 1}}, rectangle);
}

} // namespace coil
