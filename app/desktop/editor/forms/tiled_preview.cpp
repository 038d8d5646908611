#include "app/desktop/editor/forms/tiled_preview.h"

#include "app/desktop/editor/canvas/image_url.h"

#include <QFileInfo>
#include <QPainter>

namespace coil {
namespace {

// Pixels.
constexpr int kTilePictureSide = 32;
constexpr int kMapPictureSide = 1280;
constexpr int kAllTilesPixels = 1 << 23;

/// Tiled swaps the axes first, and then flips.
QTransform flipOf(unsigned flips) {
    const QTransform swap = (flips & 1U) != 0 ? QTransform(0, 1, 1, 0, 0, 0) : QTransform();
    return swap * QTransform::fromScale((flips & 4U) != 0 ? -1 : 1, (flips & 2U) != 0 ? -1 : 1);
}

std::vector<TiledPreview::Tile> tilePicturesOf(const tiled::Artwork& artwork, const std::stop_token& stop) {
    const int side =
        std::min(kTilePictureSide, qFloor(std::sqrt(kAllTilesPixels / (artwork.tiles.size() + 1.0))));
    std::vector<TiledPreview::Tile> tiles;
    QString loaded;
    QImage sheet;
    for (const tiled::Artwork::Tile& tile : artwork.tiles) {
        if (const QString file = QString::fromStdString(tile.file); std::exchange(loaded, file) != file)
            sheet = QFileInfo(file).isFile() && !stop.stop_requested() ? QImage(file) : QImage();
        QImage picture = tile.area.isNull()                 ? sheet
                         : sheet.rect().contains(tile.area) ? sheet.copy(tile.area)
                                                            : QImage();
        if (picture.isNull()) {
            picture = QImage(1, 1, QImage::Format_RGB32);
            picture.fill(QColor::fromHsv(static_cast<int>(tiles.size() * 137 % 360), 110, 150));
        }
        const auto filter = picture.width() > side ? Qt::SmoothTransformation : Qt::FastTransformation;
        tiles.push_back(
            {QString::fromStdString(tile.name), picture.convertedTo(QImage::Format_ARGB32_Premultiplied)
                                                    .scaled(side, side, Qt::IgnoreAspectRatio, filter)});
    }
    return tiles;
}

} // namespace

TiledPreview previewOf(const tiled::Artwork& artwork, const std::stop_token& stop) {
    const int width = artwork.cells.width();
    TiledPreview preview{.cells = artwork.cells,
                         .tiles = tilePicturesOf(artwork, stop),
                         .topmost = std::vector(width * artwork.cells.height(), -1)};
    const int side =
        std::clamp(kMapPictureSide / std::max({width, artwork.cells.height(), 1}), 1, kTilePictureSide);
    QImage map(artwork.cells * side, QImage::Format_ARGB32_Premultiplied);
    map.fill(Qt::transparent);
    QPainter painter(&map);
    std::map<std::pair<int, unsigned>, QImage> stamps; // by tile and flips
    for (const tiled::Artwork::Placed placed : artwork.placed) {
        if (stop.stop_requested())
            break;
        const int tile = placed.tile;
        const unsigned flips = placed.flips;
        QImage& stamp = stamps[{tile, flips}];
        if (stamp.isNull())
            stamp = preview.tiles[tile]
                        .picture.scaled(side, side, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                        .transformed(flipOf(flips));
        painter.drawImage(QPoint(placed.cell % width, placed.cell / width) * side, stamp);
        preview.topmost[placed.cell] = tile;
    }
    painter.end();
    preview.map = urlOfImage(map);
    return preview;
}

} // namespace coil
