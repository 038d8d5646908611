#include "app/desktop/render/atlas.h"

#include "app/desktop/render/sprite.h"

#include <QDir>
#include <QPainter>
#include <QSvgRenderer>

#include <bit>
#include <map>

namespace coil {
namespace {

constexpr int kColumns = 8;
constexpr int kSmallestGlyph = 16;
constexpr int kLargestGlyph = 256;

const QDir& folder() {
    static const QDir art(":/art", "*.svg", QDir::Name);
    return art;
}

int rows() {
    static const int count = (static_cast<int>(folder().count()) + kColumns - 1) / kColumns;
    return count;
}

} // namespace

Glyph::Glyph(const char* name)
    : m_index(static_cast<int>(folder().entryList().indexOf(QString(name) + ".svg"))) {
    if (m_index < 0)
        qFatal("There is no art called '%s'", name);
}

Glyph Glyph::digit(int digit) {
    static const Glyph zero("digit_0");
    Glyph glyph = zero;
    glyph.m_index += digit;
    return glyph;
}

int atlas::glyphPixelsFor(float cellPixels) {
    return std::clamp(static_cast<int>(std::bit_ceil(static_cast<unsigned>(cellPixels * 1.4F))),
                      kSmallestGlyph, kLargestGlyph);
}

const QImage& atlas::image(int glyphPixels) {
    static std::map<int, QImage> drawn;
    QImage& sheet = drawn[glyphPixels];
    if (!sheet.isNull())
        return sheet;

    sheet = QImage(kColumns * glyphPixels, rows() * glyphPixels, QImage::Format_RGBA8888_Premultiplied);
    sheet.fill(Qt::transparent);
    QPainter painter(&sheet);
    for (int index = 0; const QString& file : folder().entryList()) {
        const QPoint slot(index % kColumns, index / kColumns);
        QSvgRenderer(folder().filePath(file))
            .render(&painter, QRectF(slot * glyphPixels, QSize(glyphPixels, glyphPixels)));
        ++index;
    }
    return sheet;
}

QRectF atlas::bounds(int glyphIndex) {
    const QSizeF size(1.0 / kColumns, 1.0 / rows());
    const int row = glyphIndex / kColumns;
    return {QPointF(glyphIndex % kColumns * size.width(), row * size.height()), size};
}

} // namespace coil
