#pragma once

#include "core/frame/frame.h"

#include <QByteArray>
#include <QSize>

namespace coil {

/// One RGBA8 image in the making. Its revision tells views when to upload it again.
struct StateTexture {
    using Texel = std::array<std::uint8_t, 4>;

    QSize size;
    std::vector<Texel> texels;
    int revision = 0;

    /// One texel for each cell, with the faces one below the other.
    static QSize sizeFor(const Surface& surface) {
        return {surface.faceWidth(), surface.faceHeight() * surface.faceCount()};
    }

    void reset(QSize newSize) {
        size = newSize;
        texels.assign(size.width() * size.height(), {});
        ++revision;
    }
    void set(int index, Texel texel) {
        revision += texels[index] != texel;
        texels[index] = texel;
    }
    /// Copies a texel into those that follow it, up to `end`.
    void repeat(int index, int end) {
        revision += end > index + 1;
        std::fill(texels.begin() + index + 1, texels.begin() + end, Texel(texels[index]));
    }
};

/// Tiles and grid bodies as the state textures that `resources/shaders/cells.glsl` reads.
class CellTextures {
public:
    struct Wall {
        Tile tile = Tile::Floor; ///< Floor where nothing is raised.
        std::uint8_t joins = 0;  ///< A bit for each neighbour that it joins, clockwise from east.

        bool operator==(const Wall&) const = default;
    };

    /// Rewrites the cells that changed and the ends of each body. `time` is in ticks.
    void update(const IndexedScene& scene, const Frame& frame, double time);
    /// Whether any body has been drawn since the scene was opened.
    bool hasBodies() const { return m_hasBodies; }
    Wall wallAt(Cell cell) const;
    /// It changes whenever a tile may have.
    int tilesRevision() const { return m_tilesRevision; }

    StateTexture cells;    ///< What is on each cell; the shader gives the layout.
    StateTexture light;    ///< The glow of each cell, and in alpha whether it is a wall.
    StateTexture leds;     ///< The Frame.
    StateTexture patterns; ///< By patternOf(): its seat's colour, and in alpha how far it has travelled.

private:
    void drawAll(const IndexedScene& scene, const Frame& frame, double time);
    void drawCell(const IndexedScene& scene, const Frame& frame, Cell cell, double time);
    void drawNode(const Scene& scene, const Frame& frame, const Entity& body, Trail::Serial serial,
                  double time);
    void drawEnds(const IndexedScene& scene, const Frame& frame, const Entity& body, double time);
    void drawWallsAround(const IndexedScene& scene, const Frame& frame, Cell cell, double time);

    bool m_hasBodies = false;
    int m_tilesRevision = 0;
    std::vector<Cell> m_ends; ///< Cells that hold a moving end, and so are stale by the next frame.
};

} // namespace coil
