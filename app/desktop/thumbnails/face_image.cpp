#include "app/desktop/thumbnails/face_image.h"

#include "core/look/tiles.h"

#include <QPainter>

namespace coil {
namespace {

constexpr int kLeastShapedCell = 3; // pixels

struct ThemeColours {
    QRgb floor;
    QRgb wall;
};

ThemeColours coloursOf(Theme theme) {
    switch (theme) {
    case Theme::Lawn: return {qRgb(52, 112, 66), qRgb(190, 192, 176)};
    case Theme::Snow: return {qRgb(74, 90, 126), qRgb(176, 190, 216)};
    case Theme::Glacier: return {qRgb(24, 70, 84), qRgb(170, 220, 232)};
    case Theme::Stars: return {qRgb(18, 22, 52), qRgb(150, 184, 240)};
    case Theme::Glow: return {qRgb(44, 54, 122), qRgb(158, 171, 230)};
    case Theme::Neon: return {qRgb(36, 26, 68), qRgb(166, 104, 255)};
    case Theme::Ribbon: return {qRgb(18, 58, 84), qRgb(150, 138, 200)};
    default: return {qRgb(44, 42, 54), qRgb(140, 112, 100)};
    }
}

/// Levels that suit LEDs are dim on a screen.
int brightened(std::uint8_t level) {
    return qRound(255 * std::pow(level / 255.0, 0.65));
}

/// The colour of special floor, which on LEDs is only a faint light. Nothing where a brighter thing lies on
/// it.
std::optional<QRgb> terrainColourAt(const Frame& frame, const Scene& scene, Cell cell) {
    constexpr int kBrightestFloor = 100;
    const Rgb led = frame.pixels()[cell];
    const Rgb colour = lookOf(scene.tiles()[cell]).colour.dimmed(205);
    if (colour == Rgb{} || std::max({led.red, led.green, led.blue}) > kBrightestFloor)
        return std::nullopt;
    return qRgb(colour.red, colour.green, colour.blue);
}

/// One pixel for each cell.
QImage cellsOf(const Frame& frame, const Scene& scene, int face, ThemeColours colours) {
    const Surface& surface = scene.surface();
    QImage image(surface.faceWidth(), surface.faceHeight(), QImage::Format_RGB32);
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            const Cell cell = surface.cellAt(FaceCell{face, x, y});
            const Rgb led = frame.pixels()[cell];
            image.setPixel(x, y,
                           plainOf(scene.tiles()[cell]) == Tile::Wall ? colours.wall
                           : led == Rgb{}
                               ? colours.floor
                               : qRgb(brightened(led.red), brightened(led.green), brightened(led.blue)));
        }
    }
    return image;
}

/// As a head is to its body.
bool areAkin(const QColor& one, const QColor& other) {
    constexpr int kMostDegrees = 12;
    return std::abs(one.hue() - other.hue()) <= kMostDegrees;
}

/// The painter's unit is a cell. Each reaches into the neighbours above and to its left that it joins.
void paintShapes(QPainter& painter, const QImage& cells, QRgb floor, const std::optional<QColor>& ink) {
    constexpr double kInset = 0.06;
    constexpr double kRadius = 0.36;
    for (int y = 0; y < cells.height(); ++y) {
        for (int x = 0; x < cells.width(); ++x) {
            if (cells.pixel(x, y) == floor)
                continue;
            const QColor colour = cells.pixel(x, y);
            const auto joins = [&](int left, int up) {
                return cells.valid(x - left, y - up) && cells.pixel(x - left, y - up) != floor &&
                       areAkin(colour, cells.pixel(x - left, y - up));
            };
            const auto paint = [&](int left, int up) {
                painter.drawRoundedRect(
                    QRectF(x - left + kInset, y - up + kInset, 1 + left - 2 * kInset, 1 + up - 2 * kInset),
                    kRadius, kRadius);
            };
            painter.setBrush(ink.value_or(colour));
            paint(joins(1, 0), joins(1, 0) && joins(0, 1) && joins(1, 1));
            if (joins(0, 1))
                paint(0, 1);
        }
    }
}

} // namespace

QImage faceImage(const Frame& frame, const Scene& scene, int face, QSize size) {
    const ThemeColours colours = coloursOf(scene.stage().as<Theme>(Field::Theme));
    QImage cells = cellsOf(frame, scene, face, colours);
    if (size.width() < kLeastShapedCell * cells.width())
        return cells.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);

    const QColor floor = colours.floor;
    QImage chequers(cells.size(), QImage::Format_RGB32);
    const std::array shades{floor.rgb(), floor.lighter(110).rgb()};
    for (int y = 0; y < cells.height(); ++y)
        for (int x = 0; x < cells.width(); ++x) {
            const auto terrain = terrainColourAt(frame, scene, scene.surface().cellAt(FaceCell{face, x, y}));
            chequers.setPixel(x, y, terrain.value_or(shades[(x + y) % 2]));
            if (terrain) // It lies flat, and casts no shadow.
                cells.setPixel(x, y, colours.floor);
        }
    QImage image = chequers.scaled(size);

    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.scale(1.0 * size.width() / cells.width(), 1.0 * size.height() / cells.height());
    constexpr QPointF kShadow(0.12, 0.22);
    painter.translate(kShadow);
    paintShapes(painter, cells, colours.floor, floor.darker(170));
    painter.translate(-kShadow);
    paintShapes(painter, cells, colours.floor, std::nullopt);
    painter.end();
    return image;
}

} // namespace coil
