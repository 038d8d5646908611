#pragma once

#include "app/desktop/render/cells/cell_textures.h"
#include "app/desktop/render/solid/scenery.h"
#include "app/desktop/render/solid/solid_mesh.h"
#include "app/desktop/render/solid/view_volume.h"

namespace coil {

/// Builds what stands still in a solid view: raised tiles, and the slab and table under a flat map.
class WallBuilder {
public:
    /// `cellPixels` decides how sharp the patterns are.
    WallBuilder(SolidMesh& mesh, const SurfaceLayout& layout, Theme theme, Atlas& atlas, float cellPixels)
        : m_mesh(mesh), m_layout(layout), m_theme(theme), m_atlas(atlas), m_cellPixels(cellPixels) {}

    /// The walls within an area of at most kChunkCells a side. Like cells become one block.
    void addWalls(const CellTextures& textures, int face, QRect area);
    /// A plane's slab has a wall round it. That of a torus has none, since its edges can be crossed.
    void addSlab();
    /// It fades into the backdrop.
    void addTable(Rgb backdrop);

    static constexpr int kChunkCells = 8;

private:
    /// `joins` has a bit for each neighbour that is a wall too, clockwise from east.
    void addBlock(int face, QRectF area, unsigned joins, const WallLook& look);
    /// An upright strip along points of a face. Its outside is on the left as one walks from first to last.
    void addSide(int face, std::span<const QVector2D> points, float bottom, float top, Coat coat,
                 QVector3D pattern);
    void addVertex(int face, QVector2D at, float height, QVector3D normal, SolidMesh::Vertex vertex);
    QVector3D patternNamed(std::string_view name, float cells = 2);

    SolidMesh& m_mesh;
    const SurfaceLayout& m_layout;
    Theme m_theme;
    Atlas& m_atlas;
    float m_cellPixels;
};

} // namespace coil
