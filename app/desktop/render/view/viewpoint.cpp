#include "app/desktop/render/view/viewpoint.h"

#include "app/desktop/render/cameras/chase_camera.h"
#include "app/desktop/render/cameras/cube_camera.h"
#include "app/desktop/render/cameras/subject.h"
#include "app/desktop/render/cameras/tilted_camera.h"

namespace coil {
namespace {

/// A drag's last movements give it its speed. One that has rested this long before it ends has none.
constexpr float kFlingSeconds = 0.08F;

/// Where cells are smaller, spines get a short shader and lose their glow, since they may fill the view.
constexpr float kLeastRibbedPixels = 7.5F;
constexpr float kFarGirth = 0.7F;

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
    if (m_chases || m_layout.isFolded() || m_camera->isEndless())
        return m_seat != kNoSeat && (m_chases || !m_watches || (m_picture && m_picture->spanFor(m_seat) > 0));
    const QRectF area = visibleArea();
    return !m_size.isEmpty() && area.width() * area.height() < 0.9;
}

QPointF Viewpoint::headPixel() const {
    const std::optional<Spot> head = m_picture ? m_picture->headOf(m_seat) : std::nullopt;
    return head ? m_camera->pixelOf(*head) : QPointF();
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
        m_layout = SurfaceLayout(m_picture->surface(), m_folded);
        if (m_chases)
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

    m_faces.setGround(wholeFaces(m_layout.surface()), m_layout, *m_camera);
    const Drawing& drawing = m_picture->drawing();
    const CellTextures& textures = drawing.cells;
    if (!isDistant())
        m_cells.follow(m_showsLeds ? textures.leds : textures.cells);
    if (!m_showsLeds) {
        if (isDistant())
            m_ground = {};
        else
            m_ground.classify(textures.cells, m_picture->isDark() ? &drawing.light.shade() : nullptr,
                              m_layout.surface(), *m_camera);
        m_bareGround.setGround(m_ground.bare, m_layout, *m_camera);
        m_emptyGround.setGround(m_ground.empty, m_layout, *m_camera);
        m_busyGround.setGround(m_ground.busy, m_layout, *m_camera);
        m_strips.setBones(drawing.strips, 1, m_layout, *m_camera);
        if (!isDistant())
            m_light.follow(textures.light);
        m_patterns.follow(textures.patterns);
        m_images.prune();
        if (hasTileArt())
            showTileArt(drawing.tiles);
        showFireAndSpines(drawing);
        showSprites(drawing.sprites);
        if (!m_folded)
            m_edgeMarks.setEdgeMarks(m_layout, *m_camera, m_images, m_pixelRatio);
        if (m_picture->isDark()) {
            m_shade.follow(drawing.light.shade());
            m_patches.follow(drawing.light.patches());
        }
        m_atlas.follow(m_images);
    }
    if (m_picture->showsSearch())
        m_overlay.follow(m_picture->overlay());
    Q_EMIT moved();
    askForFrames();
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
    m_tiles.follow(tiles.texture());
    m_tilePlaces.follow(m_placesOfTileArt);
}

void Viewpoint::showFireAndSpines(const Drawing& drawing) {
    if (hasFire())
        m_burningGround.setGround(drawing.fire.rects(), m_layout, *m_camera, true);
    if (!drawing.fire.rects().empty())
        m_fire.follow(drawing.fire.texture());
    if (drawing.hasSpines) {
        m_floorSprites.setSprites(drawing.floorSprites, m_layout, *m_camera, m_images, m_pixelRatio);
        m_isFar = m_camera->cellPixels() * m_pixelRatio < kLeastRibbedPixels;
        (m_isFar ? m_farSpines : m_spines)
            .setBones(drawing.bones, m_isFar ? kFarGirth : 1, m_layout, *m_camera);
        (m_isFar ? m_spines : m_farSpines).setBones({}, 1, m_layout, *m_camera);
    }
}

void Viewpoint::askForFrames() {
    if (m_picture && m_camera->isMoving())
        Q_EMIT m_picture->frameWanted();
}

Viewpoint::Upload::Upload() {
    data.setFormat(QQuick3DTextureData::RGBA8);
    set({1, 1}, StateTexture::Texel{}.data());
}

void Viewpoint::Upload::follow(const StateTexture& texture) {
    if (source != &texture || revision != texture.revision)
        set(texture.size, texture.texels.data());
    source = &texture;
    revision = texture.revision;
}

void Viewpoint::Upload::follow(const Atlas& images) {
    if (std::exchange(revision, images.revision()) != images.revision())
        set(images.texture().size(), images.texture().constBits());
}

void Viewpoint::Upload::set(QSize size, const void* texels) {
    data.setSize(size);
    data.setTextureData(QByteArray(static_cast<const char*>(texels),
                                   size.width() * size.height() * sizeof(StateTexture::Texel)));
}

} // namespace coil
