#include "app/desktop/render/solid/walls.h"

#include <QtMath>

#include <bitset>

namespace coil {
namespace {

// Cells.
constexpr float kSlabDepth = 1.1F;
constexpr float kSlabRim = 0.6F;
constexpr float kBorderHeight = 0.42F;
constexpr float kPlankCells = 12;

/// Where a block's top is cut along one axis: at its ends, inside each bevel, and where the floor bends.
SurfaceLayout::Shares linesOf(const SurfaceLayout& layout, int axis, QRectF area,
                              std::array<float, 2> bevels) {
    const QVector2D from(area.topLeft());
    QVector2D to = from;
    to[axis] = QVector2D(area.bottomRight())[axis];
    SurfaceLayout::Shares lines = layout.cutsBetween(from, to);
    for (float& line : lines)
        line = std::lerp(from[axis], to[axis], line);
    const float first = from[axis] + bevels[0];
    const float last = to[axis] - bevels[1];
    lines.removeIf([&](float line) {
        return (line > from[axis] && line <= first) || (line >= last && line < to[axis]);
    });
    if (bevels[0] > 0)
        lines.insert(1, first);
    if (bevels[1] > 0)
        lines.insert(lines.size() - 1, last);
    return lines;
}

} // namespace

void WallBuilder::addWalls(const CellTextures& textures, int face, QRect area) {
    std::bitset<std::size_t{kChunkCells} * kChunkCells> isBuilt;
    const auto bitOf = [&](int x, int y) { return (y - area.top()) * kChunkCells + x - area.left(); };
    const auto wallAt = [&](int x, int y) {
        return area.contains(x, y) && !isBuilt[bitOf(x, y)]
                   ? textures.wallAt(m_layout.surface().cellAt(FaceCell{face, x, y}))
                   : CellTextures::Wall{};
    };
    for (int y = area.top(); y <= area.bottom(); ++y) {
        for (int x = area.left(); x <= area.right(); ++x) {
            const CellTextures::Wall wall = wallAt(x, y);
            if (wall.tile == Tile::Floor)
                continue;
            const auto runAt = [&](int row) {
                int length = 0;
                while (wallAt(x + length, row) == wall)
                    ++length;
                return length;
            };
            QRect block(x, y, runAt(y), 1);
            while (runAt(block.bottom() + 1) >= block.width())
                block.adjust(0, 0, 0, 1);
            for (int index = 0; index < block.width() * block.height(); ++index)
                isBuilt.set(bitOf(x + index % block.width(), y + index / block.width()));
            addBlock(face, block, wall.joins, lookOf(wall.tile, m_theme));
        }
    }
}

void WallBuilder::addBlock(int face, QRectF area, unsigned joins, const WallLook& look) {
    // By y and x, each from -1 to 1.
    constexpr std::array<std::array<int, 3>, 3> kBits{{{32, 64, 128}, {16, 0, 1}, {8, 4, 2}}};
    const auto isOpen = [&](int x, int y) { return (kBits[y + 1][x + 1] & ~joins) != 0; };
    // An inner corner needs the bevel's line too.
    const auto bevelTo = [&](int x, int y) {
        const auto isNotched = [&](int turn) {
            return isOpen(x + turn * y, y + turn * x) && !isOpen(turn * y, turn * x);
        };
        return isOpen(x, y) || isNotched(1) || isNotched(-1) ? look.bevel : 0;
    };
    const SurfaceLayout::Shares xs = linesOf(m_layout, 0, area, {bevelTo(-1, 0), bevelTo(1, 0)});
    const SurfaceLayout::Shares ys = linesOf(m_layout, 1, area, {bevelTo(0, -1), bevelTo(0, 1)});
    const auto columns = static_cast<int>(xs.size());
    const auto rows = static_cast<int>(ys.size());
    const float shoulder = look.height - 0.8F * look.bevel;

    const QVector3D topPattern = patternNamed(look.topPattern);
    const int first = m_mesh.vertexCount();
    QVarLengthArray<QVector2D, 64> points;
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            const int x = (column == columns - 1) - (column == 0);
            const int y = (row == rows - 1) - (row == 0);
            QVector2D outward(x * isOpen(x, 0), y * isOpen(0, y));
            QVector2D at(xs[column], ys[row]);
            if (outward.lengthSquared() > 1)
                at -= outward * 0.35F * look.bevel;
            else if (outward.isNull() && isOpen(x, y))
                outward = QVector2D(x, y);
            const bool isLow = !outward.isNull();
            points.append(at);
            addVertex(face, at, isLow ? shoulder : look.height, {outward.normalized(), 0.5F},
                      {.coat = isLow ? coatOf(look.trim, look.finish) : coatOf(look.top),
                       .pattern = topPattern,
                       .uv = at / 2,
                       .lightAt = at - QVector2D(x, y) * 0.02F});
        }
    }
    for (int row = 0; row + 1 < rows; ++row) {
        for (int column = 0; column + 1 < columns; ++column) {
            const int corner = first + row * columns + column;
            // A corner's quad is split along the line through that corner.
            if ((column == 0) == (row == 0))
                m_mesh.addQuad(corner, corner + columns, corner + columns + 1, corner + 1);
            else
                m_mesh.addQuad(corner + columns, corner + columns + 1, corner + 1, corner);
        }
    }

    const QVector3D sidePattern = patternNamed(look.sidePattern);
    const auto addSideIfOpen = [&](int x, int y, int start, int step, int count) {
        QVarLengthArray<QVector2D, 16> line;
        for (int index = 0; index < count && isOpen(x, y); ++index)
            line.append(points[start + index * step]);
        addSide(face, line, 0, shoulder, coatOf(look.side), sidePattern);
    };
    addSideIfOpen(0, -1, 0, 1, columns);
    addSideIfOpen(1, 0, columns - 1, columns, rows);
    addSideIfOpen(0, 1, rows * columns - 1, -1, columns);
    addSideIfOpen(-1, 0, (rows - 1) * columns, -columns, rows);
}

void WallBuilder::addSide(int face, std::span<const QVector2D> points, float bottom, float top, Coat coat,
                          QVector3D pattern) {
    constexpr float kLightReach = 0.2F; // cells, to the floor that the side faces
    constexpr float kAtFoot = 0.62F;
    if (points.empty())
        return;
    const QVector2D along = (points.back() - points.front()).normalized();
    const QVector2D outward(along.y(), -along.x());
    for (const QVector2D& at : points) {
        const int next = m_mesh.vertexCount();
        for (const bool isTop : {true, false})
            addVertex(face, at, isTop ? top : bottom, {outward, 0},
                      {.coat = shaded(coat, isTop ? 1 : kAtFoot),
                       .pattern = pattern,
                       .uv = {-QVector2D::dotProduct(at, along) / 2, isTop ? 0.01F : (top - bottom) / 2},
                       .lightAt = at + outward * kLightReach});
        if (&at != points.data())
            m_mesh.addQuad(next - 2, next, next + 1, next - 1);
    }
}

/// The normal is given as east, south and up, and the vertex's `lightAt` as a point of the face.
void WallBuilder::addVertex(int face, QVector2D at, float height, QVector3D normal,
                            SolidMesh::Vertex vertex) {
    const Basis basis = m_layout.basisAt(face, at);
    vertex.floor = basis.origin;
    vertex.lift = basis.up * height * basis.scale;
    vertex.normal = (basis.along(normal.toVector2D()) + basis.up * normal.z()).normalized();
    for (const int axis : {0, 1})
        vertex.lightAt[axis] = std::clamp(vertex.lightAt[axis], 0.01F, m_layout.faceSize()[axis] - 0.01F);
    vertex.lightAt[1] += face * m_layout.faceSize().y();
    m_mesh.add(vertex);
}

void WallBuilder::addSlab() {
    const Scenery& scenery = sceneryOf(m_theme);
    const QRectF map({}, m_layout.faceSize().toPointF());
    const QRectF slab = map + QMarginsF(kSlabRim, kSlabRim, kSlabRim, kSlabRim);
    const std::array corners{QVector2D(slab.topLeft()), QVector2D(slab.topRight()),
                             QVector2D(slab.bottomRight()), QVector2D(slab.bottomLeft()),
                             QVector2D(slab.topLeft())};
    for (int side = 0; side < 4; ++side)
        addSide(0, std::span(corners).subspan(side, 2), -kSlabDepth, 0, coatOf(scenery.slab),
                patternNamed("patterns/stones"));
    if (m_layout.surface().edgesLeadOn())
        return;

    WallLook border = scenery.wall;
    border.height = kBorderHeight;
    border.bevel = std::min(border.bevel, kSlabRim / 3);
    // Three by three blocks, of which the middle one is the map.
    const std::array xs{slab.left(), map.left(), map.right(), slab.right()};
    const std::array ys{slab.top(), map.top(), map.bottom(), slab.bottom()};
    constexpr std::array<unsigned, 9> kJoins{1 | 4,  1 | 16, 16 | 4, 4 | 64, 0,
                                             4 | 64, 1 | 64, 1 | 16, 16 | 64};
    for (int index = 0; index < 9; ++index)
        if (const int x = index % 3, y = index / 3; kJoins[index] != 0)
            addBlock(0, {QPointF(xs[x], ys[y]), QPointF(xs[x + 1], ys[y + 1])}, kJoins[index], border);
}

void WallBuilder::addTable(Rgb backdrop) {
    constexpr int kStepsPerCorner = 4;
    constexpr int kPoints = 4 * (kStepsPerCorner + 1);
    const Coat wood = coatOf(sceneryOf(m_theme).table, -1);
    const float reach = 5 + 0.12F * m_layout.faceSize().length();
    // Each is a rounded rectangle, so many cells from the slab. The first lies in its shadow.
    const std::array<std::pair<float, Coat>, 4> rings{{{0, shaded(wood, 0.25F)},
                                                       {1.3F, wood},
                                                       {reach / 2, shaded(wood, 0.62F)},
                                                       {reach, coatOf(backdrop, -1)}}};
    const QVector3D planks = patternNamed("patterns/planks", kPlankCells);
    for (bool isFirst = true; const auto& [away, coat] : rings) {
        const int first = m_mesh.vertexCount();
        for (int point = 0; point < kPoints; ++point) {
            const int corner = point / (kStepsPerCorner + 1);
            const QVector2D sense(corner % 3 == 0 ? 1 : -1, corner < 2 ? 1 : -1);
            const Spot outward{.angle = qDegreesToRadians(90.0F) * (point - corner) / kStepsPerCorner};
            const QVector2D at = (sense + QVector2D(1, 1)) * m_layout.faceSize() / 2 + sense * kSlabRim +
                                 outward.forward() * away;
            addVertex(0, at, -kSlabDepth, {0, 0, 1},
                      {.coat = coat, .pattern = planks, .uv = at / kPlankCells});
            if (const int next = first + (point + 1) % kPoints; !isFirst)
                m_mesh.addQuad(first + point, first + point - kPoints, next - kPoints, next);
        }
        isFirst = false;
    }
}

/// Slanting surfaces shrink a pattern, and it would shimmer if it were sharper.
QVector3D WallBuilder::patternNamed(std::string_view name, float cells) {
    return SolidMesh::patternIn(m_atlas, name, 0.7F * cells * m_cellPixels);
}

} // namespace coil
