#pragma once

#include "core/surface/geometry.h"

#include <QPointF>

#include <span>
#include <vector>

namespace coil::tiled {

/// The cells of a map that a region stands for.
struct Coverage {
    std::vector<MapPoint> cells; ///< Those whose centres it covers.
    /// Where it runs between two rows or columns of centres and covers neither, those under its middle.
    std::vector<MapPoint> thinCells;
};

/// The outline counts cells. Costs its corners for each row and column that it spans, and the cells found.
Coverage coverageOf(std::span<const QPointF> outline, int width, int height);

} // namespace coil::tiled
