#pragma once

#include "app/desktop/render/sprites/sprite.h"

#include <QImage>
#include <QRect>

namespace coil {

/// The images that one view has shown, side by side in one texture. Each is drawn from its vector file on
/// first use, at about the size that it has on screen, which is sharper than mipmaps and cheaper to sample.
class Atlas {
public:
    /// Where an image lies in the texture, for a square of this many pixels on screen.
    QRect find(SpriteImage image, float pixels);
    /// Forgets every image if the texture has grown large. Call it between frames.
    void prune();

    /// Premultiplied RGBA. It grows downwards.
    const QImage& texture() const { return m_texture; }
    int revision() const { return m_revision; }
    /// It changes whenever images are forgotten, and what find() gave no longer holds.
    int edition() const { return m_edition; }

private:
    static constexpr int kSmallest = 8; // pixels
    /// Each is twice the one before.
    static constexpr int kSizes = 6;

    QRect draw(SpriteImage image, int size);

    QImage m_texture;
    int m_revision = 0;
    int m_edition = 0;
    int m_usedHeight = 0;
    std::array<QPoint, kSizes> m_nextSlots;          ///< Each size fills rows of its own.
    std::vector<std::array<QRect, kSizes>> m_bounds; ///< By image; null until it is drawn.
};

} // namespace coil
