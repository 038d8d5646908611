#include "app/desktop/render/view/viewpoint.h"

#include "app/desktop/render/cameras/chase_camera.h"
#include "app/desktop/render/cameras/cube_camera.h"
#include "app/desktop/render/cameras/doughnut_camera.h"
#include "app/desktop/render/cameras/subject.h"
#include "app/desktop/render/cameras/tilted_camera.h"
#include "app/desktop/render/solid/picking.h"

namespace coil {
namespace {

/// A drag's last movements give it its speed. One that has rested this long before it ends has none.
constexpr float kFlingSeconds = 0.08F;

std::vector<CellRect> wholeFaces(const Surface& surface) {
    std::vector<CellRect> faces;
    faces.reserve(surface.faceCount());
    for (int face = 0; face < surface.faceCount(); ++face)
        faces.push_back({face, {0, 0, surface.faceWidth(), surface.faceHeight()}});
    return faces;
}

} // namespace

Viewpoint::Viewpoint(QObject* parent) : QObject(parent), m_camera(std::make_unique<FlatCamera>(m_layout)) {
    connect(this, &Viewpoint::optionsChanged, this, [this] { refresh(0); });
    connect(&m_solid, &SolidView::optionsChanged, this, &Viewpoint::optionsChanged);
}

void Viewpoint::setPicture(Picture* picture) {
    if (m_picture)
        m_picture->disconnect(this);
    m_picture = picture;
    if (picture) {
        connect(picture, &Picture::opened, this, &Viewpoint::resetCamera);
        connect(picture, &Picture::drawn, this, &Viewpoint::refresh);
    }
    resetCamera();
}

void Viewpoint::setFolded(bool folded) {
    if (std::exchange(m_folded, folded) != folded)
        resetCamera();
}

void Viewpoint::setDoughnut(bool on) {
    if (std::exchange(m_doughnut, on) != on)
        resetCamera();
}

void Viewpoint::setChases(bool on) {
    if (std::exchange(m_chases, on) != on)
        resetCamera();
}

QRectF Viewpoint::visibleArea() const {
    const QVector2D extent =
        QVector2D(m_size.width(), m_size.height()) / m_camera->cellPixels() / m_layout.mapSize();
    const QVector3D back = rotation() * QVector3D(0, 0, 1);
    const QVector3D focus = eye() - back * (eye().z() / back.z());
    const QVector2D centre = QVector2D(focus.x(), -focus.y()) / m_layout.mapSize() + QVector2D(0.5F, 0.5F);
    return QRectF((centre - extent / 2).toPointF(), (centre + extent / 2).toPointF()) & QRectF(0, 0, 1, 1);
}

bool Viewpoint::isCropped() const {
    if (m_chases || m_layout.isClosed() || m_camera->isEndless())
        return m_seat != kNoSeat && (m_chases || !m_watches || (m_picture && m_picture->spanFor(m_seat) > 0));
    const QRectF area = visibleArea();
    return !m_size.isEmpty() && area.width() * area.height() < 0.9;
}

QPointF Viewpoint::headPixel() const {
    const std::optional<Spot> head = m_picture ? m_picture->headOf(m_seat) : std::nullopt;
    return head ? m_camera->pixelOf(*head) : QPointF();
}

std::optional<Spot> Viewpoint::spotAt(QPointF pixel) const {
    return pickSpot(*m_picture, {m_layout, eye(), rotation(), fieldOfView(), m_size}, m_solid.relief(),
                    pixel);
}

void Viewpoint::drag(QVector2D by) {
    const float seconds = m_sinceDrag.isValid() ? m_sinceDrag.nsecsElapsed() / 1e9F : kFlingSeconds;
    m_dragVelocity = m_dragVelocity * std::exp(-seconds / kFlingSeconds) + by / kFlingSeconds;
    m_sinceDrag.start();
    m_camera->drag(by);
    refresh(0);
}

void Viewpoint::release() {
    const bool isFlung = m_sinceDrag.isValid() && m_sinceDrag.elapsed() < 1000 * kFlingSeconds;
    m_camera->release(isFlung ? m_dragVelocity : QVector2D());
    m_dragVelocity = {};
    askForFrames();
}

void Viewpoint::zoom(float factor) {
    m_camera->zoom(factor);
    askForFrames();
}

void Viewpoint::snap(int face) {
    m_camera->snap(face < 0 ? std::nullopt : std::optional(face));
    askForFrames();
}

void Viewpoint::resetCamera() {
    if (m_picture && m_picture->scene()) {
        const Surface& surface = m_picture->surface();
        const bool bends = m_doughnut && m_folded && !m_chases && surface.shape() == Shape::Torus;
        m_layout = bends ? SurfaceLayout::doughnut(surface) : SurfaceLayout(surface, m_folded);
        m_solid.reset();
        if (bends)
            m_camera = std::make_unique<DoughnutCamera>(m_layout);
        else if (m_chases)
            m_camera = std::make_unique<ChaseCamera>(m_layout);
        else if (m_layout.isFolded())
            m_camera = std::make_unique<CubeCamera>(m_layout);
        else if (m_folded)
            m_camera = std::make_unique<TiltedCamera>(m_layout);
        else
            m_camera = std::make_unique<FlatCamera>(m_layout);
        m_halo.setHalo(m_layout);
        refresh(0);
    }
    Q_EMIT cameraReset();
}

void Viewpoint::refresh(float elapsed) {
    if (!m_picture || !m_picture->scene() || m_size.isEmpty())
        return;
    if (m_layout.surface() !=
        m_picture->surface()) // A binding heard of the new scene before resetCamera() did.
        return;
    m_camera->setViewSize(m_size);
    m_camera->update(subjectOf(*m_picture, m_seat, m_watches, m_size), elapsed);

    m_images.prune();
    m_solid.update({*m_picture, m_layout, *m_camera, m_images, m_size, static_cast<float>(m_pixelRatio),
                    m_seat, m_folded && !m_showsLeds && !m_picture->showsSearch()},
                   elapsed);
    m_faces.setGround(wholeFaces(m_layout.surface()), m_layout, *m_camera, true, m_solid.relief());
    const Drawing& drawing = m_picture->drawing();
    const CellTextures& textures = drawing.cells;
    if (const QRect texels = texelsInView(m_layout, *m_camera, m_texels);
        std::exchange(m_texels, texels) != texels)
        Q_EMIT texelsChanged();
    if (!isDistant())
        m_cells.follow(m_showsLeds ? textures.leds : textures.cells, m_texels);
    if (!m_showsLeds) {
        showGround();
        if (hasStrips())
            m_strips.setBones(drawing.strips, 1, m_layout, *m_camera);
        if (!isDistant())
            m_light.follow(textures.light, m_texels);
        m_patterns.follow(textures.patterns);
        if (hasTileArt())
            showTileArt(drawing.tiles);
        m_blaze.update(drawing, m_layout, *m_camera, m_images, m_pixelRatio);
        if (m_solid.rise() < 1)
            showSprites(drawing.sprites);
        if (!m_folded)
            m_edgeMarks.setEdgeMarks(m_layout, *m_camera, m_images, m_pixelRatio);
        if (m_picture->isDark()) {
            m_shade.follow(drawing.light.shade(), m_texels);
            m_patches.follow(drawing.light.patches());
        }
        m_atlas.follow(m_images);
    }
    if (m_picture->showsSearch())
        m_overlay.follow(m_picture->overlay());
    Q_EMIT moved();
    askForFrames();
}

void Viewpoint::showGround() {
    if (isDistant())
        m_ground = {};
    else if (m_layout.isDoughnut())
        m_ground = {.busy = wholeFaces(m_layout.surface())};
    else
        m_ground.classify(m_picture->textures().cells,
                          m_picture->isDark() ? &m_picture->drawing().light.shade() : nullptr,
                          m_layout.surface(), *m_camera);
    if (m_solid.rise() == 1) { // Under solids, one shader does for both.
        m_ground.busy.insert(m_ground.busy.end(), m_ground.empty.begin(), m_ground.empty.end());
        m_ground.empty.clear();
    }
    m_bareGround.setGround(m_ground.bare, m_layout, *m_camera);
    m_emptyGround.setGround(m_ground.empty, m_layout, *m_camera);
    m_busyGround.setGround(m_ground.busy, m_layout, *m_camera);
}

void Viewpoint::showSprites(const Sprites& sprites) {
    Sprites labelled;
    if (m_picture->showsCoordinates()) {
        addCoordinates(labelled, m_layout.surface(), *m_camera);
        labelled.insert(labelled.end(), sprites.begin(), sprites.end());
    }
    m_sprites.setSprites(labelled.empty() ? sprites : labelled, m_layout, *m_camera, m_images, m_pixelRatio);
}

void Viewpoint::showTileArt(const TileTexture& tiles) {
    m_tiledGround.setGround(visibleRectsOf(tiles.texture(), m_layout.surface(), *m_camera), m_layout,
                            *m_camera, true);
    tiles.locateArt(m_placesOfTileArt, m_images, m_camera->cellPixels() * static_cast<float>(m_pixelRatio));
    m_tiles.follow(tiles.texture(), m_texels);
    m_tilePlaces.follow(m_placesOfTileArt);
}

void Viewpoint::askForFrames() {
    if (m_picture && (m_camera->isMoving() || m_solid.isMoving()))
        Q_EMIT m_picture->frameWanted();
}

} // namespace coil
