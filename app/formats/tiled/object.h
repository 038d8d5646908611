#pragma once

#include "app/formats/tiled/tilesets.h"

#include <QRectF>

namespace coil::tiled {

/// An object with all that it inherits from its template and its tile. Its points count cells of the map.
struct Object {
    enum class Form : std::uint8_t { Point, Line, Region };

    Element source;
    Metadata metadata;
    Form form = Form::Point;
    QPointF centre;
    std::vector<QPointF> outline; ///< Of a line or a region.
    Gid gid = 0;                  ///< Only its flags mean anything here.
    int quarterTurns = 0;         ///< Clockwise.
    TileUse tile; ///< That it shows, if any. Only for comparing: a template's tileset may be gone.

    /// Of the outline, or else just the centre.
    QRectF bounds() const;
};

/// Where an object's pixels lie on the map.
struct PixelGrid {
    QPointF offset;   ///< Pixels, of its layer and all groups round that.
    QPointF cellSize; ///< Pixels.

    QPointF inCells(QPointF pixels) const {
        return {(pixels.x() + offset.x()) / cellSize.x(), (pixels.y() + offset.y()) / cellSize.y()};
    }
};

Object readObject(const Element& element, const PixelGrid& grid, const Tilesets& tilesets,
                  ReferencedFiles& files);

} // namespace coil::tiled
