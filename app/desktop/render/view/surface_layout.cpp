#include "app/desktop/render/view/surface_layout.h"

#include "core/surface/cube_faces.h"

#include <numbers>

namespace coil {
namespace {

constexpr float kFullTurn = 2 * std::numbers::pi_v<float>;
/// A doughnut's facets, round its axis and round its tube.
constexpr std::array kDoughnutFacets{72, 32};
/// In radii of its tube, so that it has a hole whatever the map's proportions.
constexpr float kLeastRingRadius = 1.85F;

QVector3D vectorOf(Axis axis) {
    return QVector3D(axis.x, axis.y, axis.z);
}

} // namespace

SurfaceLayout::SurfaceLayout(const Surface& surface, bool folded)
    : m_surface(surface), m_folded(folded && surface.shape() == Shape::Cube) {
    for (int index = 0; index < surface.faceCount(); ++index) {
        const CubeFace& lie = kCubeFaces[m_folded ? index : 0];
        FacePlacement& face = m_faces[index];
        face.east = vectorOf(lie.east);
        face.south = vectorOf(lie.south);
        const MapPoint origin = surface.mapOrigin(index);
        face.corner = m_folded ? (face.normal() - face.east - face.south) * (surface.faceWidth() / 2.0F)
                               : face.along(QVector2D(origin.x, origin.y) - mapSize() / 2);
    }
}

SurfaceLayout SurfaceLayout::doughnut(const Surface& surface) {
    COIL_ASSERT(surface.shape() == Shape::Torus);
    SurfaceLayout layout(surface, false);
    const QVector2D radii = layout.faceSize() / kFullTurn;
    layout.m_tubeRadius = radii.y();
    layout.m_ringRadius = std::max(radii.x() - radii.y() / 2, kLeastRingRadius * radii.y());
    layout.m_centre = layout.faceSize() / 2;
    for (const int axis : {0, 1})
        for (int cut = 0; cut <= kDoughnutFacets[axis]; ++cut)
            layout.m_cuts[axis].push_back(layout.faceSize()[axis] * cut / kDoughnutFacets[axis]);
    return layout;
}

SurfaceLayout SurfaceLayout::repeatAt(QVector2D shift) const {
    SurfaceLayout repeat = *this;
    repeat.m_isRepeat = true;
    repeat.m_faces[0].corner += QVector3D(shift);
    return repeat;
}

void SurfaceLayout::setBevel(float cells) {
    if (!m_folded || std::exchange(m_bevel, cells) == cells)
        return;
    const float side = faceSize().x();
    const float halfway = 0.58F * cells; // by angle
    m_cuts[0] = m_cuts[1] =
        cells > 0 ? std::vector{halfway, cells, side - cells, side - halfway} : std::vector<float>();
}

float SurfaceLayout::radius() const {
    if (isDoughnut())
        return m_ringRadius + m_tubeRadius;
    return (m_folded ? faceSize().x() * std::numbers::sqrt3_v<float> : mapSize().length()) / 2;
}

Basis SurfaceLayout::basisAt(int face, QVector2D at) const {
    if (isDoughnut())
        return onDoughnut(at);
    const FacePlacement& placement = m_faces[face];
    const QVector3D normal = placement.normal();
    const float last = faceSize().x() - m_bevel;
    const QVector2D level =
        m_bevel > 0 ? QVector2D(std::clamp(at.x(), m_bevel, last), std::clamp(at.y(), m_bevel, last)) : at;
    if (level == at)
        return {placement.pointAt(at), placement.east, placement.south, normal};

    const QVector2D lean = (at - level) / m_bevel;
    const QVector3D up = (normal + placement.along(lean)).normalized();
    const QVector3D east = (placement.east - up * QVector3D::dotProduct(placement.east, up)).normalized();
    return {placement.pointAt(level) + (up - normal) * m_bevel,
            east,
            QVector3D::crossProduct(east, up),
            up,
            1,
            std::min(lean.length(), 1.0F)};
}

Basis SurfaceLayout::onDoughnut(QVector2D at) const {
    constexpr float kBend = 0.35F;
    const QVector2D angles = (at - m_centre) / faceSize() * kFullTurn;
    const QVector3D outward(std::sin(angles.x()), 0, std::cos(angles.x()));
    const QVector3D east(outward.z(), 0, -outward.x());
    const float out = std::cos(kDoughnutTilt - angles.y());
    const QVector3D up = outward * out + QVector3D(0, std::sin(kDoughnutTilt - angles.y()), 0);
    const float stretch = (m_ringRadius + m_tubeRadius * out) * kFullTurn / faceSize().x();
    return {outward * m_ringRadius + up * m_tubeRadius,
            east,
            QVector3D::crossProduct(east, up),
            up,
            std::min(stretch, 1.0F),
            kBend};
}

QVector3D SurfaceLayout::pointAt(const Spot& spot, float height) const {
    const Basis basis = basisAt(spot.face, spot.at);
    return basis.origin + basis.up * height;
}

std::optional<SurfaceLayout::Located> SurfaceLayout::locate(QVector3D point) const {
    if (isDoughnut()) {
        const QVector2D inTube(std::hypot(point.x(), point.z()) - m_ringRadius, point.y());
        const QVector2D angles(std::atan2(point.x(), point.z()),
                               kDoughnutTilt - std::atan2(inTube.y(), inTube.x()));
        const QVector2D turns = m_centre / faceSize() + angles / kFullTurn;
        const QVector2D whole(std::floor(turns.x()), std::floor(turns.y()));
        return Located{{0, (turns - whole) * faceSize()}, inTube.length() - m_tubeRadius};
    }
    std::optional<Located> highest;
    for (int index = 0; index < m_surface.faceCount(); ++index) {
        const FacePlacement& placement = m_faces[index];
        const QVector3D way = point - placement.corner;
        const QVector2D at(QVector3D::dotProduct(way, placement.east),
                           QVector3D::dotProduct(way, placement.south));
        const QVector2D onFace(std::clamp(at.x(), 0.0F, faceSize().x()),
                               std::clamp(at.y(), 0.0F, faceSize().y()));
        const float height = QVector3D::dotProduct(way, placement.normal());
        if (m_folded ? !highest || height > highest->height : at == onFace)
            highest = {{index, onFace}, height};
    }
    return highest;
}

SurfaceLayout::Shares SurfaceLayout::cutsBetween(QVector2D from, QVector2D to) const {
    Shares shares{0, 1};
    for (const int axis : {0, 1}) {
        const float high = std::max(from[axis], to[axis]);
        for (auto cut = std::ranges::upper_bound(m_cuts[axis], std::min(from[axis], to[axis]));
             cut != m_cuts[axis].end() && *cut < high; ++cut)
            shares.append((*cut - from[axis]) / (to[axis] - from[axis]));
    }
    std::ranges::sort(shares);
    return shares;
}

bool SurfaceLayout::operator==(const SurfaceLayout& other) const {
    const auto shapeOf = [](const SurfaceLayout& layout) {
        return std::tie(layout.m_surface, layout.m_folded, layout.m_bevel, layout.m_tubeRadius,
                        layout.m_centre, layout.m_faces[0].corner);
    };
    return shapeOf(*this) == shapeOf(other);
}

} // namespace coil
