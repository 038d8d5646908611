#include "app/desktop/render/solid/parts.h"

#include <QMatrix4x4>
#include <QtMath>

namespace coil {
namespace {

/// Adds one copy of a part. Forms are made to fit a cube of side 1 round the origin, and then placed.
class PartBuilder {
public:
    PartBuilder(ModelMesh& mesh, const QMatrix4x4& placing, int sides)
        : m_mesh(mesh), m_placing(placing), m_turning(placing.inverted().transposed()), m_sides(sides) {}

    void add(ModelPart::Form form) {
        using enum ModelPart::Form;
        const QVector3D top(0, 0, 0.5F);
        switch (form) {
        case Ball: return addArc({}, {0.5F, 0.5F}, -90, 90, (m_sides + 1) / 2);
        case Ring: return addArc({0.38F, 0}, {0.12F, 0.5F}, -180, 180, std::max(m_sides / 2, 4));
        case Cylinder:
            addTurned({{{0.5F, -0.5F}, {1, 0}}, {{0.5F, 0.5F}, {1, 0}}});
            return addFacet(outline(m_sides, 0.5F, 0.5F));
        case Cone: return addTurned({{{0.5F, -0.5F}, {1, 0.5F}}, {{0, 0.5F}, {1, 0.5F}}});
        case Gem: return addPeaks(outline(6, 0.5F, 0), {top, -top});
        case Star: return addPeaks(outline(10, 0.5F, 0, 0.5F), {top, -top});
        case Pyramid: return addPeaks(square(-0.5F), {top});
        case Panel: return addFacet(square(0), true);
        case Disc: return addFacet(outline(m_sides, 0.5F, 0), true);
        case Box: return addWallsUpTo(square(0.5F));
        case Roof:
            return addWallsUpTo({{0.5F, 0, 0.5F}, {-0.5F, 0, 0.5F}, {-0.5F, 0, 0.5F}, {0.5F, 0, 0.5F}});
        }
    }

private:
    /// A point of an outline that is turned about the z axis: x is outwards, and y up.
    struct Turned {
        QVector2D at;
        QVector2D normal;
    };
    using Polygon = std::vector<QVector3D>; ///< Anticlockwise.

    static QVector2D unitAt(float degrees) { return Spot{.angle = qDegreesToRadians(degrees)}.forward(); }
    static Polygon square(float z) {
        return {{0.5F, 0.5F, z}, {-0.5F, 0.5F, z}, {-0.5F, -0.5F, z}, {0.5F, -0.5F, z}};
    }
    /// Each second corner is drawn in to a share of the radius.
    static Polygon outline(int corners, float radius, float z, float drawnIn = 1) {
        Polygon polygon(corners);
        for (int corner = 0; corner < corners; ++corner)
            polygon[corner] = {unitAt(360.0F * corner / corners) * radius * (corner % 2 == 0 ? 1 : drawnIn),
                               z};
        return polygon;
    }

    void addArc(QVector2D centre, QVector2D radii, float from, float to, int steps) {
        std::vector<Turned> points(steps + 1);
        for (int step = 0; step <= steps; ++step) {
            const QVector2D unit = unitAt(from + (to - from) * step / steps);
            points[step] = {centre + unit * radii, unit / radii};
        }
        addTurned(points);
    }

    void addTurned(const std::vector<Turned>& points) {
        constexpr float kOnAxis = 1e-4F;
        for (std::size_t index = 0; index < points.size(); ++index) {
            const auto& [at, normal] = points[index];
            const auto first = static_cast<int>(m_mesh.vertices.size());
            for (int side = 0; side <= m_sides; ++side) {
                const QVector2D outward = unitAt(360.0F * side / m_sides);
                const QVector3D position = m_placing.map(QVector3D(outward * at.x(), at.y()));
                m_mesh.vertices.push_back(
                    {position, m_turning.mapVector({outward * normal.x(), normal.y()}).normalized(),
                     QVector2D(3.0F * side / m_sides, -position.z())});
                if (index == 0 || side == 0)
                    continue;
                const int here = first + side;
                const int below = here - m_sides - 1;
                if (points[index - 1].at.x() > kOnAxis)
                    addTriangle(below - 1, below, here);
                if (at.x() > kOnAxis)
                    addTriangle(below - 1, here, here - 1);
            }
        }
    }

    void addPeaks(const Polygon& base, const Polygon& peaks) {
        for (const QVector3D peak : peaks) {
            for (std::size_t corner = 0; corner < base.size(); ++corner) {
                const QVector3D next = base[(corner + 1) % base.size()];
                addFacet(peak.z() > 0 ? Polygon{base[corner], next, peak}
                                      : Polygon{next, base[corner], peak});
            }
        }
    }

    void addWallsUpTo(const Polygon& top) {
        const Polygon base = square(-0.5F);
        for (int corner = 0; corner < 4; ++corner)
            addFacet({base[corner], base[(corner + 1) % 4], top[(corner + 1) % 4], top[corner]});
        if (top[0] != top[3])
            addFacet(top);
    }

    /// A pattern repeats once in each cell along its first edge, unless it is fitted.
    void addFacet(const Polygon& corners, bool fitsPattern = false) {
        const QVector3D normal =
            m_turning.mapVector(QVector3D::normal(corners[0], corners[1], corners[2])).normalized();
        const QVector3D along = m_placing.mapVector(corners[1] - corners[0]).normalized();
        const QVector3D down = QVector3D::crossProduct(along, normal);
        const auto first = static_cast<int>(m_mesh.vertices.size());
        for (int index = 0; const QVector3D corner : corners) {
            const QVector3D position = m_placing.map(corner);
            m_mesh.vertices.push_back(
                {position, normal,
                 fitsPattern ? QVector2D(corner.x(), -corner.y()) * 0.98F + QVector2D(0.5F, 0.5F)
                             : QVector2D(QVector3D::dotProduct(position, along),
                                         QVector3D::dotProduct(position, down))});
            if (index >= 2)
                addTriangle(first, first + index - 1, first + index);
            ++index;
        }
    }

    void addTriangle(int first, int second, int third) {
        const bool isMirrored = m_placing.determinant() < 0;
        m_mesh.triangles.push_back({first, isMirrored ? third : second, isMirrored ? second : third});
    }

    ModelMesh& m_mesh;
    QMatrix4x4 m_placing;
    QMatrix4x4 m_turning; ///< For normals.
    int m_sides;
};

} // namespace

ModelMesh meshOf(std::span<const ModelPart> parts, float fineness) {
    ModelMesh mesh;
    for (const ModelPart& part : parts) {
        const int sides = std::max(qRound(fineness * (5 + 8 * std::max(part.size.x(), part.size.y()))), 4);
        for (int copy = 0; copy < 1 << static_cast<int>(part.copies); ++copy) {
            QMatrix4x4 placing;
            if (part.copies == ModelPart::Copies::Pair)
                placing.scale(1, copy == 0 ? 1 : -1, 1);
            else
                placing.rotate(90.0F * copy, 0, 0, 1);
            placing.translate(part.centre);
            placing.rotate(part.turn.z(), 0, 0, 1);
            placing.rotate(part.turn.y(), 0, 1, 0);
            placing.rotate(part.turn.x(), 1, 0, 0);
            placing.scale(part.size);
            PartBuilder(mesh, placing, sides).add(part.form);
        }
        const std::string_view pattern = part.paint.pattern;
        mesh.groups.push_back({part.paint,
                               pattern == kOwnSprite ? std::nullopt : std::optional<SpriteImage>(pattern),
                               static_cast<int>(mesh.vertices.size())});
    }
    for (const ModelMesh::Vertex& vertex : mesh.vertices) {
        mesh.height = std::max(mesh.height, vertex.position.z());
        mesh.radius = std::max({mesh.radius, std::abs(vertex.position.x()), std::abs(vertex.position.y())});
    }
    return mesh;
}

} // namespace coil
