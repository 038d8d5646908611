#include "app/desktop/editor/canvas/canvas_model.h"

#include "core/edit/shapes.h"

namespace coil {
namespace {

constexpr float kRevealedCellPixels = 20;
constexpr float kFarOut = 1e-4F;

} // namespace

CanvasModel::CanvasModel(const LevelDocument& document, FrameClock& clock)
    : m_document(document), m_clock(clock) {
    m_shading.setFormat(QQuick3DTextureData::RGBA8);
    m_walls.setFormat(QQuick3DTextureData::R8);
    connect(&document, &LevelDocument::changed, this, [this] {
        m_isLevelStale = m_areWallsStale = true;
        invalidate();
    });
    connect(&document, &LevelDocument::loaded, this, &CanvasModel::fit);
    connect(picture(), &Picture::frameWanted, this, &CanvasModel::invalidate);
    connect(&clock, &FrameClock::beat, this, &CanvasModel::draw);
    draw(0);
    updateWallTexture();
}

CanvasMarkers& CanvasModel::markers() {
    invalidate();
    return m_markers;
}

void CanvasModel::setSelection(std::optional<Area> area) {
    m_isShadingStale |= std::exchange(m_selection, area) != area;
    invalidate();
}

void CanvasModel::setHeat(std::vector<std::uint8_t> warmth) {
    m_isShadingStale |= m_heat != warmth;
    m_heat = std::move(warmth);
    invalidate();
}

void CanvasModel::setSearch(std::optional<SearchTrace> trace) {
    m_search = std::move(trace);
    picture()->setSearches(m_search ? std::optional(std::span(&*m_search, 1)) : std::nullopt);
    invalidate();
}

void CanvasModel::invalidate() {
    m_isStale = true;
    m_clock.request();
}

void CanvasModel::draw(float elapsed) {
    if (!std::exchange(m_isStale, false))
        return;
    const Level& level = m_document.level();
    if (picture()->surface() != level.surface) {
        setSearch(std::nullopt);
        m_isShadingStale = true;
    }
    if (std::exchange(m_isLevelStale, false))
        m_levelPicture.show(level);
    if (std::exchange(m_isShadingStale, false))
        updateShading();
    picture()->setMarkers(m_markers.spritesFor(level, m_cellPixels));
    m_levelPicture.draw(elapsed);
}

void CanvasModel::updateShading() {
    using Texel = StateTexture::Texel;
    const Surface& surface = m_document.level().surface;
    const bool isHeated = std::ssize(m_heat) == surface.cellCount();
    const bool isShaded = m_selection || isHeated;
    const QSize size = isShaded ? StateTexture::sizeFor(surface) : QSize(1, 1);
    QByteArray bytes(size.width() * size.height() * sizeof(Texel), 0);
    auto* texels = reinterpret_cast<Texel*>(bytes.data());
    if (m_selection)
        for (const Cell cell : rectangleCells(surface, *m_selection, Fill::Solid))
            texels[cell][0] = 255;
    if (isHeated)
        for (Cell cell = 0; const std::uint8_t warmth : m_heat)
            texels[cell++][1] = warmth;
    m_shading.setSize(size);
    m_shading.setTextureData(bytes);
    if (std::exchange(m_isShaded, isShaded) != isShaded)
        Q_EMIT shadedChanged();
}

void CanvasModel::updateWallTexture() {
    const Scene& scene = picture()->scene()->scene();
    const QSize size = StateTexture::sizeFor(scene.surface());
    // Qt Quick 3D reads as many bytes as rows of whole words would take.
    QByteArray bytes((size.width() + 3) * size.height(), 0);
    std::ranges::transform(scene.tiles(), bytes.data(),
                           [](Tile tile) { return isWalkable(tile) ? '\0' : '\xff'; });
    m_walls.setSize(size);
    m_walls.setTextureData(bytes);
}

void CanvasModel::attach(Viewpoint* view) {
    m_view = view;
    const auto follow = [this] {
        m_grid.follow(*m_view);
        if (m_view->isDistant() && !m_isLevelStale && std::exchange(m_areWallsStale, false))
            updateWallTexture();
        if (std::exchange(m_cellPixels, m_view->camera().cellPixels()) != m_view->camera().cellPixels())
            invalidate();
    };
    connect(view, &Viewpoint::moved, this, follow);
    follow();
}

Pointer CanvasModel::pointerAt(QPointF pixel) const {
    const Surface& surface = m_document.level().surface;
    if (surface != m_view->picture()->surface()) // the view has yet to show it
        return {};
    if (isFolded()) {
        const auto spot = m_view->camera().spotAt(pixel);
        return {spot ? surface.cellAt(placeOf(*spot)) : kNoCell};
    }
    const QPointF position = mapPositionAt(pixel);
    const MapPoint point{qFloor(position.x()), qFloor(position.y())};
    return {surface.cellOnMap(point), point};
}

QPointF CanvasModel::mapPositionAt(QPointF pixel) const {
    const MapPoint origin = m_view->picture()->surface().mapOrigin(0);
    return QPointF(origin.x, origin.y) + (pixel - m_view->camera().pixelOf({})) / m_cellPixels;
}

QPointF CanvasModel::pixelOf(Cell cell) const {
    return m_view->camera().pixelOf(spotOf(m_view->picture()->surface().placeOf({cell})));
}

Heading CanvasModel::headingAt(Cell cell, Heading onScreen) const {
    if (!m_view || !isFolded())
        return onScreen;
    return m_view->camera().headingOnFace(m_view->picture()->surface().locate(cell).face, onScreen);
}

void CanvasModel::zoom(float factor, QPointF pixel) {
    const QPointF held = mapPositionAt(pixel);
    m_view->zoom(factor);
    if (isFolded())
        return;
    m_levelPicture.drawAtRest();
    pan(QVector2D(mapPositionAt(pixel) - held) * m_cellPixels);
}

void CanvasModel::pan(QVector2D pixels) {
    m_view->drag(pixels);
    m_view->release();
}

void CanvasModel::fit() {
    if (!m_view)
        return;
    m_view->zoom(kFarOut);
    if (isFolded())
        m_view->zoom(2); // the cube's camera backs off to half the size that fits
}

void CanvasModel::reveal(Cell cell) {
    if (isFolded())
        return m_view->snap(m_view->picture()->surface().locate(cell).face);
    zoom(std::max(1.0F, kRevealedCellPixels / m_cellPixels), {});
    const QSizeF size = m_view->property("size").toSizeF();
    pan(QVector2D(QRectF({}, size).center() - pixelOf(cell)));
}

} // namespace coil
