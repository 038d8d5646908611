#include "app/desktop/render/view/minimap.h"

#include "core/look/tiles.h"
#include "core/scene/actor.h"
#include "core/scene/building.h"

#include <QPainter>

namespace coil {
namespace {

constexpr qreal kLongerSide = 152; // pixels
constexpr float kRepaintSeconds = 0.1F;
constexpr QRgb kFloor = qRgb(28, 36, 62);
constexpr QRgb kUnseen = qRgb(7, 9, 16);
constexpr QRgb kWallColour = qRgb(84, 94, 120);

QRgb rgbOf(Rgb colour) {
    return qRgb(colour.red, colour.green, colour.blue);
}

/// In cells of the map.
QPointF pointOf(const Surface& surface, Place place) {
    const MapPoint origin = surface.mapOrigin(place.face);
    return QPointF(origin.x, origin.y) + spotOf(place).at.toPointF();
}

/// Takes one cell for each pixel, so that the cost does not grow with the map.
QImage groundOf(const Picture& picture, QSize size) {
    const Surface& surface = picture.surface();
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    for (int y = 0; y < size.height(); ++y) {
        auto* row = reinterpret_cast<QRgb*>(image.scanLine(y));
        for (int x = 0; x < size.width(); ++x) {
            const Cell cell = surface.cellOnMap(
                {x * surface.mapWidth() / size.width(), y * surface.mapHeight() / size.height()});
            if (cell == kNoCell)
                continue;
            const Scene& scene = picture.scene()->scene();
            const auto mark = topMarkAt(*picture.scene(), picture.lighting(), cell);
            if (mark && lookOf(scene[mark->id]).mapMark != MapMark::None)
                row[x] = rgbOf(colourOf(scene[mark->id], picture.frame().seatColours()));
            else if (!picture.lighting().isKnown(cell))
                row[x] = kUnseen;
            else if (const Rgb colour = lookOf(scene.tiles()[cell]).colour; colour != Rgb{})
                row[x] = rgbOf(colour.dimmed(150));
            else
                row[x] = isOpaque(scene.tiles()[cell]) ? kWallColour : kFloor;
        }
    }
    return image;
}

/// A house has a gable, and a fort battlements. Ruins are left out.
QImage buildingsIn(const IndexedScene& indexed, qreal scale, QSizeF size, qreal pixelRatio) {
    static const QPolygonF gabled({{-1, 1}, {-1, -0.2}, {0, -1.3}, {1, -0.2}, {1, 1}});
    static const QPolygonF embattled(
        {{-1, 1}, {-1, -1.2}, {-0.3, -1.2}, {-0.3, -0.4}, {0.3, -0.4}, {0.3, -1.2}, {1, -1.2}, {1, 1}});
    constexpr qreal kLeastRadius = 1.8; // pixels

    const Scene& scene = indexed.scene();
    QImage image((size * pixelRatio).toSize(), QImage::Format_ARGB32_Premultiplied);
    image.setDevicePixelRatio(pixelRatio);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    for (const EntityId id : indexed.all(Kind::Prop)) {
        const Entity& building = scene[id];
        const MapMark mark = lookOf(building).mapMark;
        if ((mark != MapMark::House && mark != MapMark::Fort) || !isStanding(building))
            continue;
        const QPointF centre = pointOf(scene.surface(), building.place) * scale;
        const qreal radius = std::max(0.4 * sideOf(building) * scale, kLeastRadius);
        painter.setBrush(QColor(rgbOf(colourOf(building).lightened())));
        painter.drawPolygon((mark == MapMark::Fort ? embattled : gabled) *
                            QTransform(radius, 0, 0, radius, centre.x(), centre.y()));
    }
    return image;
}

} // namespace

void Minimap::setPicture(Picture* picture) {
    if (m_picture)
        m_picture->disconnect(this);
    m_picture = picture;
    if (picture) {
        connect(picture, &Picture::opened, this, &Minimap::open);
        connect(picture, &Picture::drawn, this, &Minimap::repaintIfDue);
        open();
    }
    Q_EMIT pictureChanged();
}

void Minimap::paint(QPainter* painter) {
    if (!m_picture || !m_picture->scene())
        return;
    const IndexedScene& scene = *m_picture->scene();
    const Surface& surface = m_picture->surface();
    painter->drawImage(0, 0, groundOf(*m_picture, size().toSize()));

    const qreal scale = width() / surface.mapWidth();
    if (const int progress = scene.scene().stage()[Field::Progress];
        std::exchange(m_progress, progress) != progress || m_buildings.isNull())
        m_buildings = buildingsIn(scene, scale, size(), painter->deviceTransform().m11());
    painter->drawImage(0, 0, m_buildings);

    painter->setRenderHint(QPainter::Antialiasing);
    for (const Kind kind : {Kind::Prop, Kind::Item, Kind::Actor, Kind::Monster, Kind::Body}) {
        const qreal radius = kind == Kind::Body ? 2.8 : 1.6;
        painter->setPen(kind == Kind::Body ? QPen(Qt::white) : QPen(Qt::NoPen));
        for (const EntityId id : scene.all(kind)) {
            const Entity& entity = scene.scene()[id];
            if (lookOf(entity).mapMark != MapMark::Dot)
                continue;
            const Place place = kind == Kind::Actor
                                    ? placeAt(surface, entity, scene.scene().tick() * kInstantsPerTick)
                                    : entity.place;
            painter->setBrush(QColor(rgbOf(colourOf(entity, m_picture->frame().seatColours()))));
            if (m_picture->lighting().shows(entity, surface.cellAt(place)))
                painter->drawEllipse(pointOf(surface, place) * scale, radius, radius);
        }
    }
}

void Minimap::open() {
    const Surface& surface = m_picture->surface();
    const QSizeF size =
        QSizeF(surface.mapWidth(), surface.mapHeight()).scaled(kLongerSide, kLongerSide, Qt::KeepAspectRatio);
    setImplicitSize(std::ceil(size.width()), std::ceil(size.height()));
    m_buildings = {};
    update();
}

void Minimap::repaintIfDue(float elapsed) {
    m_age += elapsed;
    if (m_age >= kRepaintSeconds) {
        m_age = 0;
        update();
    }
}

} // namespace coil
