#pragma once

#include "app/formats/tiled/artwork.h"

#include <QImage>
#include <QUrl>

#include <stop_token>

namespace coil {

/// Pictures of a Tiled map and of the tiles that it uses.
struct TiledPreview {
    struct Tile {
        QString name; ///< As ImportOptions::walls takes it.
        QImage picture;
    };

    QSize cells;
    QUrl map;
    std::vector<Tile> tiles;
    std::vector<int> topmost; ///< By cell: the tile that shows there, or -1.
};

/// A tile whose picture cannot be read gets a plain colour of its own. After a stop the result is incomplete.
TiledPreview previewOf(const tiled::Artwork& artwork, const std::stop_token& stop);

} // namespace coil
