#include "app/desktop/editor/canvas/canvas_model.h"

#include "core/edit/sight_preview.h"

namespace coil {
namespace {

constexpr float kRevealedCellPixels = 20;
constexpr double kLeastLabelledPixels = 56;
constexpr float kFarOut = 1e-4F;

} // namespace

CanvasModel::CanvasModel(const LevelDocument& document, FrameClock& clock)
    : m_document(document), m_clock(clock) {
    connect(&document, &LevelDocument::changed, this, [this] {
        m_isLevelStale = m_areWallsStale = true;
        m_isSightStale |= m_showsSight;
        invalidate();
    });
    connect(&document, &LevelDocument::editFinished, this, &CanvasModel::levelChanged);
    connect(this, &CanvasModel::viewChanged, this, [this] {
        m_isSightStale = true;
        invalidate();
    });
    connect(&document, &LevelDocument::loaded, this, &CanvasModel::fit);
    connect(picture(), &Picture::frameWanted, this, &CanvasModel::invalidate);
    connect(&clock, &FrameClock::beat, this, &CanvasModel::draw);
    draw(0);
    m_walls.show(document.level());
}

CanvasMarkers& CanvasModel::markers() {
    invalidate();
    return m_markers;
}

void CanvasModel::setSelection(std::optional<Area> area) {
    m_isShadingStale |= std::exchange(m_layers.selection, area) != area;
    invalidate();
}

void CanvasModel::setHeat(std::vector<std::uint8_t> warmth) {
    m_isShadingStale |= m_layers.heat != warmth;
    m_layers.heat = std::move(warmth);
    invalidate();
}

bool CanvasModel::hasSight() const {
    return hasSightToPreview(m_document.committed());
}

void CanvasModel::setOnLeds(bool isOn) {
    if (std::exchange(m_isOnLeds, isOn) != isOn)
        invalidate();
}

void CanvasModel::setSymmetry(Symmetry symmetry) {
    m_symmetry = symmetry;
    invalidate();
}

void CanvasModel::setLamp(Cell cell) {
    m_isShadingStale |= std::exchange(m_lamp, cell) != cell && !m_layers.light.empty();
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
        showLevel();
    if (std::exchange(m_isSightStale, false)) {
        m_layers.watched = m_showsSight ? watchedCells(level) : std::vector<Cell>();
        m_isShadingStale = true;
    }
    if (std::exchange(m_isShadingStale, false))
        updateShading();
    picture()->setMarkers(m_markers.spritesFor(level, m_cellPixels));
    m_levelPicture.draw(elapsed);
    if (m_lacksTiles && !isSketched()) { // The view has come near.
        showLevel();
        m_levelPicture.draw(0);
    }
}

void CanvasModel::showLevel() {
    m_lacksTiles = isSketched();
    m_levelPicture.setSkipsTiles(m_lacksTiles);
    m_levelPicture.show(m_document.level());
}

void CanvasModel::updateShading() {
    const Level& level = m_document.level();
    m_layers.light = m_showsSight ? lightOn(level, m_lamp) : std::vector<std::uint8_t>();
    if (const bool isShaded = m_shading.show(level.surface, m_layers);
        std::exchange(m_isShaded, isShaded) != isShaded)
        Q_EMIT shadedChanged();
}

void CanvasModel::attach(Viewpoint* view) {
    m_view = view;
    connect(view, &Viewpoint::moved, this, &CanvasModel::followView);
    followView();
}

void CanvasModel::followView() {
    m_grid.follow(*m_view, m_showsGrid, m_symmetry);
    labelFaces();
    if (m_view->isDistant() && !m_isLevelStale && std::exchange(m_areWallsStale, false))
        m_walls.show(m_document.level());
    if (std::exchange(m_cellPixels, m_view->camera().cellPixels()) != m_view->camera().cellPixels() ||
        (m_lacksTiles && !isSketched()))
        invalidate();
}

/// Each name stays in view for as long as a good part of its face does.
void CanvasModel::labelFaces() {
    const Surface& surface = m_view->picture()->surface();
    std::vector<FaceLabel> labels;
    if (surface.shape() == Shape::Cube && !m_in3d) {
        const std::array names{tr("Front"), tr("Right"), tr("Back"), tr("Left"), tr("Top"), tr("Bottom")};
        const QRectF view({0, 0}, m_view->property("size").toSizeF());
        const QSizeF size = QSizeF(surface.faceWidth(), surface.faceHeight()) * m_view->camera().cellPixels();
        for (int face = 0; face < surface.faceCount(); ++face)
            if (const QRectF seen = view & QRectF(m_view->camera().pixelOf({face, {0, 0}}), size);
                std::min(seen.width(), seen.height()) >= kLeastLabelledPixels)
                labels.push_back({names[face], seen.topLeft()});
    }
    m_faceLabels.setRows(labels);
}

Pointer CanvasModel::pointerAt(QPointF pixel) const {
    const Surface& surface = m_document.level().surface;
    if (surface != m_view->picture()->surface()) // the view has yet to show it
        return {};
    if (isFolded()) {
        const auto spot = m_view->spotAt(pixel);
        const Cell cell = spot ? surface.cellAt(placeOf(*spot)) : kNoCell;
        return isCube() || !spot ? Pointer{cell} : Pointer{cell, surface.mapPoint(cell)};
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
    if (isFolded() && isCube())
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
