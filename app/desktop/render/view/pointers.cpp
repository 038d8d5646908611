#include "app/desktop/render/view/pointers.h"

#include "core/surface/free_travel.h"

#include <QtMath>

namespace coil {
namespace {

/// Only this many of the nearest items get one, whether they are in sight or not.
constexpr std::size_t kPointedItems = 3;
/// A head is nearby within this many cells, or within a face of a larger cube.
constexpr float kNearbyCells = 20;
/// From a pointer's centre to what it marks, and to the view's border.
constexpr qreal kPointerRoom = 14;

struct Target {
    const Entity* entity;
    float distance; ///< In cells.
};

class Sight {
public:
    Sight(const Surface& surface, const Camera& camera, QSizeF viewSize)
        : m_surface(surface), m_camera(camera), m_view({}, viewSize) {}

    bool shows(Place place) const {
        const Spot spot = spotOf(place);
        return m_camera.sees(spot.face) && m_view.contains(m_camera.pixelOf(spot));
    }

    /// `from` is in sight, and looks at something that is not.
    SightPointer pointerAlong(Place from, float distance) const {
        Place last = from;
        float way = 0;
        for (float stride = distance / 2; stride > 0.02F; stride /= 2) {
            const auto next = ahead(m_surface, from, qRound((way + stride) * kUnitsPerCell));
            if (next && shows(*next)) {
                last = *next;
                way += stride;
            }
        }
        const QPointF edge = m_camera.pixelOf(spotOf(last));
        const QVector2D onward =
            QVector2D(edge - m_camera.pixelOf(spotOf(last).offset(-0.1F, 0))).normalized();
        const QPointF pixel = edge + onward.toPointF() * kPointerRoom;
        return {.pixel = {std::max(kPointerRoom, std::min(pixel.x(), m_view.right() - kPointerRoom)),
                          std::max(kPointerRoom, std::min(pixel.y(), m_view.bottom() - kPointerRoom))},
                .degrees = qRadiansToDegrees(std::atan2(onward.y(), onward.x()))};
    }

private:
    const Surface& m_surface;
    const Camera& m_camera;
    QRectF m_view;
};

} // namespace

std::vector<SightPointer> pointersFor(const Picture& picture, const Camera& camera, QSizeF viewSize,
                                      int seat) {
    const Surface& surface = picture.surface();
    const Sight sight(surface, camera, viewSize);
    const std::optional<Spot> head = picture.headOf(seat);
    if (!head || !sight.shows(placeOf(*head)))
        return {};

    const Place from = placeOf(*head);
    const auto targetsOf = [&](Kind kind) {
        std::vector<Target> targets;
        for (const EntityId id : picture.scene()->all(kind)) {
            const Entity& entity = picture.scene()->scene()[id];
            if (lookOf(entity).mapMark != MapMark::Dot || entity.isDying() || entity.seat() == seat ||
                !picture.lighting().shows(entity, surface.cellAt(entity.place)))
                continue;
            const Vector2 way = wayBetween(surface, from, entity.place);
            targets.push_back({&entity, QVector2D(way.x, way.y).length() / kUnitsPerCell});
        }
        std::ranges::sort(targets, {}, &Target::distance);
        return targets;
    };
    const float nearby = std::max<float>(kNearbyCells, picture.isCube() ? surface.faceWidth() : 0);
    std::vector<Target> targets = targetsOf(Kind::Item);
    targets.resize(std::min(targets.size(), kPointedItems));
    std::ranges::copy_if(targetsOf(Kind::Body), std::back_inserter(targets),
                         [nearby](const Target& body) { return body.distance < nearby; });

    std::vector<SightPointer> pointers;
    for (const auto& [entity, distance] : targets) {
        if (sight.shows(entity->place))
            continue;
        const Rgb colour = colourOf(*entity, picture.frame().seatColours());
        SightPointer& pointer =
            pointers.emplace_back(sight.pointerAlong(facing(surface, from, entity->place), distance));
        pointer.colour = {colour.red, colour.green, colour.blue};
        pointer.isSnake = entity->kind == Kind::Body;
        pointer.nearness = ramp(distance, 1.5F * nearby, 0.3F * nearby);
    }
    return pointers;
}

void Pointers::setViewpoint(Viewpoint* view) {
    if (m_viewpoint)
        m_viewpoint->disconnect(this);
    m_viewpoint = view;
    if (view)
        connect(view, &Viewpoint::moved, this, [this, view] {
            m_rows.setRows(view->isCropped()
                               ? pointersFor(*view->picture(), view->camera(), view->size(), view->seat())
                               : std::vector<SightPointer>());
        });
    else
        m_rows.setRows({});
    Q_EMIT viewpointChanged();
}

} // namespace coil
