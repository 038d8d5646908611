#include "app/desktop/render/view/mesh.h"

#include "app/desktop/render/view/edge_marks.h"
#include "core/look/blinking.h"

#include <algorithm>
#include <numbers>
#include <ranges>

namespace coil {
namespace {

constexpr float kRimCells = 0.6F;
/// Rectangles overlap by this much, so that no pixel falls between them.
constexpr float kOverlapCells = 0.01F;
/// How far behind itself the ground counts as lying, for the depth test.
constexpr float kSunkCells = 0.2F;

/// By face, and empty for one that is turned away.
std::array<QRectF, 6> cellsInView(const SurfaceLayout& layout, const Camera& camera) {
    std::array<QRectF, 6> inView;
    for (int face = 0; face < layout.surface().faceCount(); ++face)
        inView[face] = camera.sees(face) ? camera.cellsInView(face) : QRect();
    return inView;
}

bool overlaps(const QRectF& area, QVector2D centre, float reach) {
    return area.intersects({centre.x() - reach, centre.y() - reach, 2 * reach, 2 * reach});
}

template <class Element>
QByteArray bytesOf(const std::vector<Element>& elements, std::size_t count) {
    return {reinterpret_cast<const char*>(elements.data()), static_cast<qsizetype>(count * sizeof(Element))};
}

} // namespace

Mesh::Mesh() {
    setStride(sizeof(Vertex));
    addAttribute(Attribute::PositionSemantic, offsetof(Vertex, position), Attribute::F32Type);
    addAttribute(Attribute::TexCoord0Semantic, offsetof(Vertex, uv), Attribute::F32Type);
    addAttribute(Attribute::TexCoord1Semantic, offsetof(Vertex, onFace), Attribute::F32Type);
    addAttribute(Attribute::ColorSemantic, offsetof(Vertex, colour), Attribute::F32Type);
    addAttribute(Attribute::IndexSemantic, 0, Attribute::U32Type);
    upload();
}

void Mesh::setGround(std::span<const CellRect> rects, const SurfaceLayout& layout, const Camera& camera,
                     bool isBlended, float cellsInFront) {
    const Surface& surface = layout.surface();
    const float rim =
        surface.shape() == Shape::Cube || layout.isClosed() || camera.isEndless() ? 0 : kRimCells;
    const float overlap = isBlended ? 0 : kOverlapCells;
    for (const auto& [face, cells] : rects) {
        Quad quad;
        for (int index = 0; const QVector2D corner : kCorners) {
            QVector2D at = QVector2D(cells.topLeft()) + corner * QVector2D(cells.width(), cells.height());
            for (const int axis : {0, 1})
                at[axis] += (2 * corner[axis] - 1) *
                            (at[axis] == corner[axis] * layout.faceSize()[axis] ? rim : overlap);
            quad[index++] = {QVector3D(at), at,
                             QVector2D(face * surface.faceHeight(), isBlended ? -cellsInFront : kSunkCells)};
        }
        addOnFace(face, quad, layout, true);
    }
    repeat(layout, camera);
    upload();
}

void Mesh::setBones(std::span<const Bone> bones, float girth, const SurfaceLayout& layout,
                    const Camera& camera) {
    const std::array<QRectF, 6> inView = cellsInView(layout, camera);
    for (const Bone& bone : bones) {
        const QVector2D half = (bone.front.at - bone.back.at) / 2;
        const float width = std::max(bone.front.side.length(), bone.back.side.length());
        const QVector2D reach(std::abs(half.x()) + width, std::abs(half.y()) + width);
        forEachCopy(layout, {bone.face, bone.back.at + half}, reach, [&](const Spot& middle) {
            if (!overlaps(inView[middle.face], middle.at, std::max(reach.x(), reach.y())))
                return;
            const QVector2D east = middle.forward();
            const QVector2D south(-east.y(), east.x());
            Quad quad;
            for (int index = 0; const QVector2D corner : kCorners) {
                const Joint& joint = corner.x() == 0 ? bone.back : bone.front;
                const float side = 2 * corner.y() - 1;
                const QVector2D way = half * (2 * corner.x() - 1) + joint.side * side * girth;
                const QVector2D at = middle.at + east * way.x() + south * way.y();
                quad[index++] = {QVector3D(at),
                                 {joint.vertebra, side},
                                 acrossFace(layout, at),
                                 bone.flames + Tint(0, 0, 0, joint.bank)};
            }
            addOnFace(middle.face, quad, layout);
        });
    }
    repeat(layout, camera);
    upload();
}

void Mesh::setSprites(const Sprites& sprites, const SurfaceLayout& layout, const Camera& camera, Atlas& atlas,
                      float pixelRatio) {
    const float cellPixels = camera.cellPixels() * pixelRatio;
    const std::array<QRectF, 6> inView = cellsInView(layout, camera);
    std::array<float, 6> screenAngles{};
    for (int face = 0; face < layout.surface().faceCount(); ++face)
        screenAngles[face] = camera.screenAngle(face);
    for (const Sprite& sprite : sprites) {
        const float reach = sprite.reach();
        forEachCopy(layout, sprite.spot, {reach, reach}, [&](const Spot& spot) {
            if (overlaps(inView[spot.face], spot.at, reach))
                addSprite(sprite, spot, atlas.find(sprite.image, sprite.size * cellPixels), layout,
                          sprite.upright ? screenAngles[sprite.spot.face] : 0);
        });
    }
    repeat(layout, camera);
    upload();
}

void Mesh::setEdgeMarks(const SurfaceLayout& layout, const Camera& camera, Atlas& atlas, float pixelRatio) {
    constexpr float kLeastMarkPixels = 7;
    constexpr float kMostMarkPixels = 30;
    if (!camera.isEndless() && edgeMarkRoom(layout.surface()) * camera.cellPixels() >= kLeastMarkPixels)
        for (Sprite mark : edgeMarksOf(layout.surface())) {
            mark.size = std::min(mark.size, kMostMarkPixels / camera.cellPixels());
            addSprite(mark, mark.spot, atlas.find(mark.image, mark.size * camera.cellPixels() * pixelRatio),
                      layout, 0);
        }
    for (Vertex& vertex : m_vertices)
        vertex.onFace = {}; // so that nothing is cut off
    upload();
}

void Mesh::addSprite(const Sprite& sprite, const Spot& spot, QRectF image, const SurfaceLayout& layout,
                     float screenAngle, float height) {
    image.adjust(0.5, 0.5, -0.5, -0.5); // so that no sample takes in the next image
    const QVector2D along = Spot{.angle = spot.angle + screenAngle}.forward();
    const QVector2D across(-along.y(), along.x());
    Quad quad;
    for (int index = 0; const QVector2D corner : kCorners) {
        const QVector2D local = (corner - QVector2D(0.5F, 0.5F)) * sprite.size + sprite.nudge;
        const QVector2D at = spot.at + along * local.x() + across * local.y();
        quad[index++] = {
            QVector3D(at, height),
            QVector2D(image.x() + corner.x() * image.width(), image.y() + corner.y() * image.height()),
            acrossFace(layout, at), sprite.tint};
    }
    addOnFace(spot.face, quad, layout);
}

void Mesh::addOnFace(int face, Quad quad, const SurfaceLayout& layout, bool takesNormals) {
    const auto lay = [&](Vertex& vertex) {
        const Basis basis = layout.basisAt(face, vertex.position.toVector2D());
        vertex.position = basis.origin + basis.up * vertex.position.z();
        if (takesNormals)
            vertex.colour = {basis.up, basis.bend};
    };
    if (!layout.isCurved()) {
        std::ranges::for_each(quad, lay);
        return add(quad);
    }
    const auto mix = [](const Vertex& from, const Vertex& to, float share) {
        return Vertex{from.position + (to.position - from.position) * share,
                      from.uv + (to.uv - from.uv) * share, from.onFace + (to.onFace - from.onFace) * share,
                      from.colour + (to.colour - from.colour) * share};
    };
    const auto middleOf = [&](int first) {
        return (quad[first].position + quad[(first + 1) % 4].position).toVector2D() / 2;
    };
    const SurfaceLayout::Shares columns = layout.cutsBetween(middleOf(3), middleOf(1));
    QVarLengthArray<Vertex, 16> above;
    for (const float down : layout.cutsBetween(middleOf(0), middleOf(2))) {
        QVarLengthArray<Vertex, 16> row;
        for (const float across : columns) {
            row.append(mix(mix(quad[0], quad[3], down), mix(quad[1], quad[2], down), across));
            lay(row.back());
        }
        for (int column = 1; column < above.size(); ++column)
            add({above[column - 1], above[column], row[column], row[column - 1]});
        above = row;
    }
}

void Mesh::setHalo(const SurfaceLayout& layout) {
    constexpr int kSectors = 32;
    // In radii of the layout. A cube hides what lies within the first.
    constexpr float kHidden = 0.56F;
    constexpr float kOuter = 1.2F;
    const int rings = layout.isDoughnut() ? 2 : layout.isFolded();
    for (int sector = 0; sector < rings * kSectors; ++sector) {
        const auto [inner, outer] = sector < kSectors ? std::pair(kHidden, kOuter) : std::pair(0.0F, kHidden);
        for (const QVector2D corner : kCorners) {
            const float angle = 2 * std::numbers::pi_v<float> * (sector + corner.y()) / kSectors;
            const float radius = std::lerp(inner, outer, corner.x()) * layout.radius();
            m_vertices.push_back({QVector3D(std::cos(angle), -std::sin(angle), 0) * radius,
                                  QVector2D(sector < kSectors ? corner.x() : 1 - corner.x(), 0)});
        }
    }
    upload();
}

void Mesh::repeat(const SurfaceLayout& layout, const Camera& camera) {
    if (!camera.isEndless())
        return;
    m_originals.clear();
    std::swap(m_originals, m_vertices);
    const QRectF area = camera.areaInView();
    const QPointF map = layout.mapSize().toPointF();
    for (int row = qRound(area.top() / map.y()); row <= qRound(area.bottom() / map.y()); ++row) {
        for (int column = qRound(area.left() / map.x()); column <= qRound(area.right() / map.x()); ++column) {
            const QPointF shift(column * map.x(), row * map.y());
            for (std::size_t first = 0; first < m_originals.size(); first += kCorners.size()) {
                const auto quad = std::span(m_originals).subspan(first, kCorners.size());
                const auto extent = [quad](int axis) {
                    return std::ranges::minmax(quad | std::views::transform([axis](const Vertex& vertex) {
                                                   return vertex.position[axis];
                                               }));
                };
                const auto [left, right] = extent(0);
                const auto [top, bottom] = extent(1);
                if (area.intersects(QRectF(left, top, right - left, bottom - top).translated(shift)))
                    for (const Vertex& vertex : quad)
                        m_vertices.emplace_back(vertex).position += QVector3D(shift);
            }
        }
    }
}

void Mesh::upload() {
    if (m_vertices.empty())
        m_vertices.resize(kCorners.size()); // Qt Quick 3D warns about a mesh without vertices
    const std::size_t indexCount = m_vertices.size() / 4 * 6;
    for (auto first = static_cast<std::uint32_t>(m_indices.size() / 6 * 4); m_indices.size() < indexCount;
         first += 4)
        m_indices.insert(m_indices.end(), {first, first + 2, first + 1, first, first + 3, first + 2});
    const QByteArray vertices = bytesOf(m_vertices, m_vertices.size());
    m_vertices.clear();
    if (vertices == vertexData())
        return;
    setVertexData(vertices);
    setIndexData(bytesOf(m_indices, indexCount));
    update();
}

} // namespace coil
