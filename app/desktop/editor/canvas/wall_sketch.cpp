#include "app/desktop/editor/canvas/wall_sketch.h"

#include "app/desktop/render/cells/cell_textures.h"
#include "core/edit/level_delta.h"

namespace coil {

void WallSketch::show(const Level& level) {
    static constexpr auto kShades = [] {
        std::array<char, static_cast<int>(Tile::Count)> shades{};
        for (std::size_t index = 0; index < shades.size(); ++index) {
            const auto tile = static_cast<Tile>(index);
            shades[index] = !isWalkable(tile) ? '\xff' : plainOf(tile) == Tile::Floor ? '\0' : '\x60';
        }
        return shades;
    }();
    constexpr Cell kCellsAtOnce = 1024;

    QByteArray bytes = textureData();
    if (const QSize wanted = StateTexture::sizeFor(level.surface); wanted != size()) {
        setSize(wanted);
        // Qt Quick 3D reads as many bytes as rows of whole words would take.
        bytes.fill(0, (wanted.width() + 3) * wanted.height());
        m_tiles.assign(level.tiles.size(), Tile::Floor);
    }
    const Cell count = level.surface.cellCount();
    const Tile* tiles = level.tiles.data();
    char* shades = bytes.data();
    for (Cell cell = 0; (cell = firstDifference(level.tiles, m_tiles, cell)) < count;) {
        const Cell end = std::min(cell + kCellsAtOnce, count);
        std::copy(tiles + cell, tiles + end, m_tiles.begin() + cell);
        for (; cell < end; ++cell)
            shades[cell] = kShades[static_cast<int>(tiles[cell])];
    }
    setTextureData(bytes);
}

} // namespace coil
