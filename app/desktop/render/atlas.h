#pragma once

#include <QImage>
#include <QRectF>

// Every file in `resources/art`, drawn side by side into one image.

namespace coil::atlas {

/// The size in pixels to draw glyphs at, for cells of a size on screen. Each size is drawn afresh from the
/// vector files, which stays sharper than mipmaps and is cheaper to sample.
int glyphPixelsFor(float cellPixels);

/// Premultiplied RGBA. Drawn on first use.
const QImage& image(int glyphPixels);

/// A glyph's square in texture coordinates.
QRectF bounds(int glyphIndex);

} // namespace coil::atlas
