#include "app/desktop/render/sprites/atlas.h"

#include <QPainter>
#include <QSvgRenderer>

#include <bit>

namespace coil {
namespace {

// Pixels.
constexpr int kAtlasWidth = 512;
/// The height is never a power of two: Mesa compiles each shader again when that changes.
constexpr int kGrowth = 129;
constexpr int kTallestKept = 4096;

/// An image may be stretched by this much before the next size is drawn.
constexpr float kMostStretch = 1.1F;

} // namespace

QRect Atlas::find(SpriteImage image, float pixels) {
    const auto steps = static_cast<unsigned>(std::max(pixels, 0.0F) / (kMostStretch * kSmallest));
    const int size = std::min<int>(std::bit_width(steps), kSizes - 1);
    if (image.index() >= std::ssize(m_bounds))
        m_bounds.resize(image.index() + 1);
    QRect& bounds = m_bounds[image.index()][size];
    if (bounds.isNull())
        bounds = draw(image, size);
    return bounds;
}

void Atlas::prune() {
    if (m_usedHeight <= kTallestKept)
        return;
    ++m_edition;
    m_texture = {};
    m_usedHeight = 0;
    m_nextSlots = {};
    m_bounds.clear();
}

QRect Atlas::draw(SpriteImage image, int size) {
    const int side = kSmallest << size;
    QPoint& next = m_nextSlots[size];
    if (next.x() == 0)
        next.setY(std::exchange(m_usedHeight, m_usedHeight + side));
    const QRect slot(next, QSize(side, side));
    next.setX((next.x() + side) % kAtlasWidth);

    if (m_texture.isNull()) {
        m_texture = QImage(kAtlasWidth, kGrowth, QImage::Format_RGBA8888_Premultiplied);
        m_texture.fill(Qt::transparent);
    }
    if (m_usedHeight > m_texture.height())
        m_texture = m_texture.copy(0, 0, kAtlasWidth, m_usedHeight + kGrowth);
    QPainter painter(&m_texture);
    painter.setClipRect(slot);
    QSvgRenderer(image.file()).render(&painter, slot);
    ++m_revision;
    return slot;
}

} // namespace coil
