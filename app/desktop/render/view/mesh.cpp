#include "app/desktop/render/view/mesh.h"

#include "app/desktop/render/view/edge_marks.h"

#include <algorithm>
#include <numbers>
#include <ranges>

namespace coil {
namespace {

const std::array<QVector2D, 4> kCorners{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};
constexpr float kRimCells = 0.6F;
/// Rectangles overlap by this much, so that no pixel falls between them.
constexpr float kOverlapCells = 0.01F;
/// Half a square's diagonal, with a little to spare.
constexpr float kReachPerSize = 0.72F;

/// Calls `visit(Spot)` with a spot, and again as each neighbouring face within its reach sees it.
template <class Visit>
void forEachCopy(const SurfaceLayout& layout, const Spot& spot, QVector2D reach, Visit visit) {
    visit(spot);
    const QVector2D high = layout.faceSize() - spot.at - reach;
    const QVector2D low = spot.at - reach;
    const std::array gaps{high.x(), high.y(), low.x(), low.y()};
    for (const Heading edge : kHeadings)
        if (gaps[indexOf(edge)] < 0)
            if (const auto carried = layout.surface().beyond(placeOf(spot), edge))
                visit(spotOf(*carried));
}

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

/// From -1 to 1 across a face, for shaders to cut off what hangs over. A plane cuts nothing off.
QVector2D acrossFace(const SurfaceLayout& layout, QVector2D at) {
    return layout.surface().shape() == Shape::Plane ? QVector2D()
                                                    : 2 * at / layout.faceSize() - QVector2D(1, 1);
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
                     bool isBlended) {
    const Surface& surface = layout.surface();
    const float rim = surface.shape() == Shape::Cube || camera.isEndless() ? 0 : kRimCells;
    const float overlap = isBlended ? 0 : kOverlapCells;
    for (const auto& [face, cells] : rects) {
        for (const QVector2D corner : kCorners) {
            QVector2D at = QVector2D(cells.topLeft()) + corner * QVector2D(cells.width(), cells.height());
            for (const int axis : {0, 1})
                at[axis] += (2 * corner[axis] - 1) *
                            (at[axis] == corner[axis] * layout.faceSize()[axis] ? rim : overlap);
            m_vertices.push_back({layout.face(face).pointAt(at), at,
                                  QVector2D(face * surface.faceHeight(), 0),
                                  QVector4D(layout.face(face).normal(), 0)});
        }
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
            for (const QVector2D corner : kCorners) {
                const Joint& joint = corner.x() == 0 ? bone.back : bone.front;
                const float side = 2 * corner.y() - 1;
                const QVector2D way = half * (2 * corner.x() - 1) + joint.side * side * girth;
                const QVector2D at = middle.at + east * way.x() + south * way.y();
                m_vertices.push_back({layout.face(middle.face).pointAt(at),
                                      {joint.vertebra, side},
                                      acrossFace(layout, at),
                                      bone.flames + Tint(0, 0, 0, joint.bank)});
            }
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
        const float reach = sprite.size * kReachPerSize + sprite.nudge.length();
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
    if (!camera.isEndless() && edgeMarkRoom(layout.surface()) * camera.cellPixels() >= kLeastMarkPixels)
        for (const Sprite& mark : edgeMarksOf(layout.surface()))
            addSprite(mark, mark.spot, atlas.find(mark.image, mark.size * camera.cellPixels() * pixelRatio),
                      layout, 0);
    for (Vertex& vertex : m_vertices)
        vertex.onFace = {}; // so that nothing is cut off
    upload();
}

void Mesh::addSprite(const Sprite& sprite, const Spot& spot, QRectF image, const SurfaceLayout& layout,
                     float screenAngle) {
    image.adjust(0.5, 0.5, -0.5, -0.5); // so that no sample takes in the next image
    const QVector2D along = Spot{.angle = spot.angle + screenAngle}.forward();
    const QVector2D across(-along.y(), along.x());
    for (const QVector2D corner : kCorners) {
        const QVector2D local = (corner - QVector2D(0.5F, 0.5F)) * sprite.size + sprite.nudge;
        const QVector2D at = spot.at + along * local.x() + across * local.y();
        m_vertices.push_back(
            {layout.face(spot.face).pointAt(at),
             QVector2D(image.x() + corner.x() * image.width(), image.y() + corner.y() * image.height()),
             acrossFace(layout, at), sprite.tint});
    }
}

void Mesh::setHalo(const SurfaceLayout& layout) {
    constexpr int kSectors = 32;
    // In sides of the cube, which hides what lies within the first.
    constexpr float kInner = 0.5F;
    constexpr float kOuter = 1.05F;
    for (int sector = 0; sector < kSectors && layout.isFolded(); ++sector) {
        for (const QVector2D corner : kCorners) {
            const float angle = 2 * std::numbers::pi_v<float> * (sector + corner.y()) / kSectors;
            const float radius = std::lerp(kInner, kOuter, corner.x()) * layout.faceSize().x();
            m_vertices.push_back({QVector3D(std::cos(angle), -std::sin(angle), 0) * radius, corner});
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
