#include "app/desktop/render/mesh.h"

#include "app/desktop/render/atlas.h"

#include <numbers>

namespace coil {
namespace {

const std::array<QVector2D, 4> kCorners{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};
constexpr float kRimCells = 0.6F;
/// Half a square's diagonal, with a little to spare.
constexpr float kReachPerSize = 0.72F;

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

void Mesh::setGround(const Layout& layout) {
    const Surface& surface = layout.surface();
    const QVector2D rim = surface.shape() == Shape::Cube ? QVector2D() : QVector2D(kRimCells, kRimCells);
    for (int face = 0; face < surface.faceCount(); ++face) {
        for (const QVector2D corner : kCorners) {
            const QVector2D at = corner * (layout.faceSize() + 2 * rim) - rim;
            m_vertices.push_back({layout.face(face).pointAt(at), at,
                                  QVector2D(face * surface.faceHeight(), 0),
                                  QVector4D(layout.face(face).normal(), 0)});
        }
    }
    upload();
}

void Mesh::setSprites(const Sprites& sprites, const Layout& layout, const Camera& camera) {
    const Surface& surface = layout.surface();
    const QVector3D eye = camera.position();
    std::array<std::optional<float>, 6> screenAngles; // only of faces that are turned towards the camera
    for (int face = 0; face < surface.faceCount(); ++face)
        if (QVector3D::dotProduct(eye - layout.face(face).corner, layout.face(face).normal()) > 0)
            screenAngles[face] = camera.screenAngle(face);

    const auto add = [&](const Sprite& sprite, const Spot& spot, float reach, float screenAngle) {
        if (screenAngles[spot.face] && camera.maySee(layout.face(spot.face).pointAt(spot.at), reach))
            addSprite(sprite, spot, layout, screenAngle);
    };
    for (const Sprite& sprite : sprites) {
        const float reach = sprite.size * kReachPerSize + sprite.nudge.length();
        const float screenAngle = sprite.upright ? screenAngles[sprite.spot.face].value_or(0) : 0;
        add(sprite, sprite.spot, reach, screenAngle);
        const QVector2D toFarSide = layout.faceSize() - sprite.spot.at;
        const std::array toEdges{toFarSide.x(), toFarSide.y(), sprite.spot.at.x(), sprite.spot.at.y()};
        for (const Heading edge : kHeadings)
            if (toEdges[indexOf(edge)] < reach)
                if (const auto carried = surface.beyond(placeOf(sprite.spot), edge))
                    add(sprite, spotOf(*carried), reach, screenAngle);
    }
    upload();
}

void Mesh::addSprite(const Sprite& sprite, const Spot& spot, const Layout& layout, float screenAngle) {
    const QRectF glyph = atlas::bounds(sprite.glyph.index());
    const QVector2D along = Spot{.angle = spot.angle + screenAngle}.forward();
    const QVector2D across(-along.y(), along.x());
    const bool isClipped = layout.surface().shape() != Shape::Plane;
    for (const QVector2D corner : kCorners) {
        const QVector2D local = (corner - QVector2D(0.5F, 0.5F)) * sprite.size + sprite.nudge;
        const QVector2D at = spot.at + along * local.x() + across * local.y();
        m_vertices.push_back(
            {layout.face(spot.face).pointAt(at),
             QVector2D(glyph.x() + corner.x() * glyph.width(), glyph.y() + corner.y() * glyph.height()),
             isClipped ? 2 * at / layout.faceSize() - QVector2D(1, 1) : QVector2D(), sprite.tint});
    }
}

void Mesh::setHalo(const Layout& layout) {
    constexpr int kSectors = 40;
    constexpr int kRings = 6;
    // In sides of the cube, which hides what lies within the first.
    constexpr float kInner = 0.5F;
    constexpr float kOuter = 1.22F;
    for (int quad = 0; quad < kSectors * kRings && layout.isFolded(); ++quad) {
        const int ring = quad / kSectors;
        for (const QVector2D corner : kCorners) {
            const float angle = 2 * std::numbers::pi_v<float> * (quad % kSectors + corner.y()) / kSectors;
            const float out = (ring + corner.x()) / kRings;
            const float radius = std::lerp(kInner, kOuter, out) * layout.faceSize().x();
            m_vertices.push_back({QVector3D(std::cos(angle), -std::sin(angle), 0) * radius,
                                  {},
                                  {},
                                  QVector4D(0, 0, 0, (1 - out) * (1 - out))});
        }
    }
    upload();
}

void Mesh::upload() {
    if (m_vertices.empty())
        m_vertices.resize(kCorners.size()); // Qt Quick 3D warns about a mesh without vertices
    const std::size_t indexCount = m_vertices.size() / 4 * 6;
    for (auto first = static_cast<std::uint32_t>(m_indices.size() / 6 * 4); m_indices.size() < indexCount;
         first += 4)
        m_indices.insert(m_indices.end(), {first, first + 2, first + 1, first, first + 3, first + 2});
    setVertexData(bytesOf(m_vertices, m_vertices.size()));
    setIndexData(bytesOf(m_indices, indexCount));
    m_vertices.clear();
    update();
}

} // namespace coil
