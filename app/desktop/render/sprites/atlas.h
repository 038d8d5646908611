#pragma once

#include "app/desktop/render/sprites/sprite.h"

#include <QImage>
#include <QRect>

namespace coil {

/// The glyphs that one view has shown, side by side in one image. Each is drawn from its vector file on first
/// use, at about the size that it has on screen, which is sharper than mipmaps and cheaper to sample.
class Atlas {
public:
    /// Where a glyph lies in the image, for a square of this many pixels on screen.
    QRect find(Glyph glyph, float pixels);
    /// Forgets every glyph if the image has grown large. Call it between frames.
    void prune();

    /// Premultiplied RGBA. It grows downwards.
    const QImage& image() const { return m_image; }
    int revision() const { return m_revision; }

private:
    static constexpr int kSmallest = 8; // pixels
    /// Each is twice the one before.
    static constexpr int kSizes = 6;

    QRect draw(Glyph glyph, int size);

    QImage m_image;
    int m_revision = 0;
    int m_usedHeight = 0;
    std::array<QPoint, kSizes> m_nextSlots;          ///< Each size fills rows of its own.
    std::vector<std::array<QRect, kSizes>> m_bounds; ///< By glyph; null until it is drawn.
};

} // namespace coil
