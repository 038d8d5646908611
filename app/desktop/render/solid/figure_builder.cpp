#include "app/desktop/render/solid/figure_builder.h"

#include <numbers>

namespace coil {
namespace {

constexpr float kTubeFacets = 8;
/// Radians from the top of a tube to where its outline ends, just above the floor.
constexpr float kOutlineReach = 2.55F;
constexpr float kLongestRun = 8; // cells
/// On a faster body a pattern that travels with it would flicker, so it stays where it is.
constexpr Instant kShortestCellPeriod = kInstantsPerSecond / 30;

/// Shadows fall to the south-east, as those of walls do: so far for each cell of height.
constexpr QVector2D kShadowSlant(0.22F, 0.32F);
/// Cells. What gives way sinks no lower.
constexpr float kLowestStump = 0.35F;

/// Where something stands, in cells, against the line from a point of the floor to the eye.
struct SightLine {
    float towardsEye = 0;
    float aside = 0;
    float slope = 0; ///< Of the line above the floor.
};

/// Nothing if the eye is straight above the point, or below the floor.
std::optional<SightLine> sightLineOf(QVector3D point, QVector3D eye, const Basis& standing) {
    const QVector3D toEye = (eye - point).normalized();
    const float rise = QVector3D::dotProduct(toEye, standing.up);
    const QVector3D level = toEye - standing.up * rise;
    if (rise <= 0 || level.length() < 0.01F)
        return std::nullopt;
    const QVector3D way = standing.origin - point;
    const float towardsEye = QVector3D::dotProduct(way, level.normalized());
    return SightLine{towardsEye, (way - level.normalized() * towardsEye).length(), rise / level.length()};
}

} // namespace

FigureBuilder::FigureBuilder(SolidMesh& mesh, std::vector<Shadow>& shadows, const ViewVolume& volume,
                             Detail::Level level, Atlas& atlas, float cellPixels)
    : m_mesh(mesh),
      m_shadows(shadows),
      m_volume(volume),
      m_layout(volume.layout()),
      m_level(level),
      m_atlas(atlas),
      m_cellPixels(cellPixels) {}

void FigureBuilder::addTube(const Tube& tube, const Scene& scene, const Lighting& lighting, double time) {
    // The match may have gone on since the picture was drawn.
    if (tube.body >= std::ssize(scene.entities()) || scene[tube.body].trail.empty())
        return;
    const Entity& body = scene[tube.body];
    const Surface& surface = scene.surface();
    const TubeShape& shape = tubeShapeOf(body);
    BodyExtent extent = extentOf(body, time);
    extent.tail += (extent.head - extent.tail) * (1 - tube.shown);
    const float run = m_layout.isDoughnut() || lighting.isDark() ? 0.5F : kLongestRun;
    traceTube(m_rings, surface, body, extent, run,
              m_level == Detail::Level::Coarse ? 0.5F : Detail::finenessOf(m_level));
    setOutline(shape);

    const int nodesPerCell = lookOf(body).nodesPerCell;
    const bool isFast =
        body[Field::Period] > 0 && Instant{body[Field::Period]} * nodesPerCell < kShortestCellPeriod;
    const SolidMesh::Vertex paintwork{
        .coat = coatOf(tube.colour, shape.finish),
        .pattern = SolidMesh::patternIn(m_atlas, tube.pattern, 1.3F * m_cellPixels),
        .uv = {isFast ? static_cast<float>(std::fmod(extent.head / nodesPerCell, 2)) / 2 : 0, 0}};
    // Joins two rings, and returns the first vertex of the second, or -1 where they are out of view.
    const auto join = [&](const TubeRing& back, int backVertex, const TubeRing& front) {
        if (!m_volume.shows(m_layout.basisAt(front.spot.face, front.spot.at), back.along - front.along + 1))
            return -1;
        const int from = backVertex < 0 ? addRing(back, shape, paintwork) : backVertex;
        const int to = addRing(front, shape, paintwork);
        for (int facet = 0; facet + 1 < std::ssize(m_outline); ++facet)
            m_mesh.addQuad(from + facet, from + facet + 1, to + facet + 1, to + facet);
        addShadow(back, front, shape);
        return to;
    };
    const auto isLit = [&](const TubeRing& ring) {
        const auto place = lighting.isDark() ? surface.shifted(placeOf(ring.spot), 0, 0) : std::nullopt;
        return !place || lighting.shows(body, surface.cellAt(*place));
    };

    for (TubeRing& ring : m_rings)
        ring.girth *= tube.girth;
    int vertex = -1;
    for (std::size_t index = 1; index < m_rings.size(); ++index) {
        const TubeRing& back = m_rings[index - 1];
        const TubeRing& front = m_rings[index];
        const QVector2D way = front.spot.at - back.spot.at;
        if (front.isFirst || !isLit(front)) {
            vertex = -1;
        } else if (!m_layout.isClosed() && way.length() > back.along - front.along + 1) {
            if (m_layout.isRepeat()) {
                TubeRing carried = front;
                const QVector2D maps = way / m_layout.faceSize();
                carried.spot.at -=
                    QVector2D(std::round(maps.x()), std::round(maps.y())) * m_layout.faceSize();
                join(back, std::exchange(vertex, -1), carried);
                continue;
            }
            // On a slab, it sinks into the rim at one edge of a torus and comes out of it at the other.
            const auto tipOf = [](const TubeRing& ring, float ahead) {
                return TubeRing{ring.spot.offset(ahead, 0), 0, ring.along - ahead};
            };
            join(back, vertex, tipOf(back, 0.55F));
            vertex = join(tipOf(front, -0.55F), -1, front);
        } else {
            vertex = join(back, vertex, front);
        }
    }
    if (m_level >= Detail::Level::Fine && tube.studs != Model::Omitted && !lighting.isDark())
        addStuds(tube, body, extent);
}

void FigureBuilder::setOutline(const TubeShape& shape) {
    const int facets = qRound(kTubeFacets * Detail::finenessOf(m_level));
    const auto squared = [&](float value) {
        return std::copysign(std::pow(std::abs(value), 1 - shape.squareness), value);
    };
    m_outline.clear();
    for (int point = 0; point <= facets; ++point) {
        const float angle = kOutlineReach * (2.0F * point / facets - 1);
        const QVector2D unit(std::sin(angle), std::cos(angle));
        m_outline.push_back({{squared(unit.x()), squared(unit.y())},
                             (unit * QVector2D(shape.halfHeight, shape.halfWidth)).normalized()});
    }
}

int FigureBuilder::addRing(const TubeRing& ring, const TubeShape& shape, SolidMesh::Vertex vertex) {
    const Basis basis = m_layout.basisAt(ring.spot.face, ring.spot.at);
    const QVector3D right = QVector3D::crossProduct(basis.along(ring.spot.forward()), basis.up);
    const QVector2D radii = QVector2D(shape.halfWidth, shape.halfHeight) * ring.girth * basis.scale;
    const QVector2D roll = Spot{.angle = ring.bank}.forward();
    const auto banked = [roll](QVector2D way) {
        return QVector2D(QVector2D::dotProduct(way, roll), way.y() * roll.x() - way.x() * roll.y());
    };
    const float middle = shape.clearance + radii.y() + std::abs(roll.y()) * radii.x() / 2;
    const Coat coat = vertex.coat;
    vertex.uv[0] -= ring.along / 2;

    const int first = m_mesh.vertexCount();
    for (int index = 0; const auto& [at, normal] : m_outline) {
        const QVector2D offset = banked(at * radii);
        const QVector2D facing = banked(normal);
        vertex.floor = basis.origin + right * offset.x();
        vertex.lift = basis.up * (middle + offset.y());
        vertex.normal = right * facing.x() + basis.up * facing.y();
        vertex.coat = shaded(coat, std::min(1 + 0.45F * at.y(), 1.0F));
        vertex.uv[1] = 0.01F + 0.98F * index++ / (m_outline.size() - 1);
        m_mesh.add(vertex);
    }
    return first;
}

void FigureBuilder::addShadow(const TubeRing& back, const TubeRing& front, const TubeShape& shape) {
    if (back.spot.face != front.spot.face || shape.finish < 0 ||
        (front.spot.at - back.spot.at).length() > back.along - front.along + 1)
        return;
    const auto edgeOf = [&](const TubeRing& ring, float side) {
        return ring.spot.offset(0, side * 1.5F * shape.halfWidth * ring.girth).at + kShadowSlant * 0.45F;
    };
    m_shadows.push_back(
        {front.spot.face, {edgeOf(back, -1), edgeOf(front, -1), edgeOf(front, 1), edgeOf(back, 1)}});
}

void FigureBuilder::addStuds(const Tube& tube, const Entity& body, BodyExtent extent) {
    const ModelMesh& model = meshOf(tube.studs, m_level);
    const int cell = lookOf(body).nodesPerCell;
    for (double serial = extent.head - 1.5 * cell; serial > extent.tail; serial -= cell) {
        const Spot spot = spotAlong(m_layout.surface(), body, serial);
        const float size =
            tube.girth * ramp(static_cast<float>(serial - extent.tail), -2.0F * cell, 4.0F * cell);
        if (const Basis basis = m_layout.basisAt(spot.face, spot.at); m_volume.shows(basis, 1))
            place(model, basis, {tube.studs, tube.colour, size, spot.angle}, 0, tube.pattern);
    }
}

void FigureBuilder::addModel(const Sprite& sprite) {
    const ModelMesh& model = meshOf(sprite.solid.model, m_level);
    Solid solid = sprite.solid;
    if (model.triangles.empty() || solid.scale <= 0 || solid.stature <= 0)
        return;
    const Basis basis = m_layout.basisAt(sprite.spot.face, sprite.spot.at);
    const float radius = model.radius * solid.scale;
    const float height = model.height * solid.scale * solid.stature;
    if (!m_volume.shows(basis, radius + height + sprite.height))
        return;
    if (solid.givesWay == Solid::GivesWay::BySinking)
        solid.stature *= roomAbove(basis, radius, height) / height;
    const float share = solid.givesWay == Solid::GivesWay::ByShrinking
                            ? shareThatFits(basis, radius, height + sprite.height)
                            : 1;
    solid.scale *= share;
    place(model, basis, solid, sprite.height * share, sprite.image);

    const QVector2D centre = sprite.spot.at + kShadowSlant * (0.4F * height + sprite.height);
    const float reach = 1.4F * radius;
    m_shadows.push_back({sprite.spot.face,
                         {centre + QVector2D(-reach, -reach), centre + QVector2D(reach, -reach),
                          centre + QVector2D(reach, reach), centre + QVector2D(-reach, reach)},
                         ramp(sprite.height, 3, 0) * ramp(height, 0.1F, 0.5F) * solid.brightness,
                         true});
}

void FigureBuilder::place(const ModelMesh& model, const Basis& basis, const Solid& solid, float height,
                          SpriteImage own) {
    const QVector3D ahead = basis.along(Spot{.angle = solid.angle}.forward());
    const QVector3D left = QVector3D::crossProduct(basis.up, ahead);
    const float scale = solid.scale * basis.scale;
    const int first = m_mesh.vertexCount();
    for (int index = 0; const ModelMesh::Group& group : model.groups) {
        const Coat coat = shaded(group.paint.coat * coatOf(group.paint.isOwn ? solid.colour : kUntinted, 1),
                                 group.paint.coat.w() == -1 ? std::sqrt(solid.brightness) : solid.brightness);
        const QVector3D pattern = SolidMesh::patternIn(m_atlas, group.pattern.value_or(own),
                                                       (group.pattern ? 0.7F : 1) * scale * m_cellPixels);
        for (; index < group.end; ++index) {
            const auto& [position, normal, uv] = model.vertices[index];
            m_mesh.add({basis.origin + (ahead * position.x() + left * position.y()) * scale,
                        basis.up * (height + position.z() * scale * solid.stature),
                        ahead * normal.x() + left * normal.y() + basis.up * normal.z(), coat, pattern, uv});
        }
    }
    for (const auto& [one, two, three] : model.triangles)
        m_mesh.addTriangle(first + one, first + two, first + three);
}

float FigureBuilder::roomAbove(const Basis& basis, float radius, float height) const {
    const float reach = radius * std::numbers::sqrt2_v<float>; // to a corner
    float room = height;
    for (const Spot& spot : m_guarded)
        if (const auto line = sightLineOf(m_layout.pointAt(spot), m_volume.eye(), basis)) {
            const float below = std::max((line->towardsEye - reach) * line->slope, kLowestStump);
            // It sinks gradually, as the line of sight nears it.
            const float inTheWay =
                ramp(line->aside, reach + 1.5F, reach) * ramp(line->towardsEye, -reach, -radius / 2);
            room = std::min(room, std::lerp(height, below, inTheWay));
        }
    return room;
}

float FigureBuilder::shareThatFits(const Basis& basis, float radius, float height) const {
    const float reach = 0.75F * radius; // of its top, since characters are rounded
    float share = 1;
    for (const Spot& spot : m_guarded)
        if (const auto line = sightLineOf(m_layout.pointAt(spot), m_volume.eye(), basis)) {
            // Under a flatter line, the whole relief is lowered to match.
            const float hidden = reach + height / std::max(line->slope, 1.0F);
            // One who stands on the cell itself is what there is to see.
            const float inTheWay = ramp(line->aside, 1, 0.5F) * ramp(line->towardsEye, 0.2F, 0.7F);
            share = std::min(share, std::lerp(1.0F, std::max(line->towardsEye, 1.0F) / hidden, inTheWay));
        }
    return share;
}

} // namespace coil
