#include "app/desktop/render/solid/solid_view.h"

#include "app/desktop/graphics.h"
#include "app/desktop/render/cells/visible_ground.h"
#include "app/desktop/render/solid/walls.h"

namespace coil {
namespace {

constexpr float kBevelCells = 0.5F;
constexpr float kRiseSeconds = 0.5F;
constexpr float kReliefLag = 0.15F; // seconds
constexpr float kLeastRelief = 0.35F;
/// Patterns on walls are drawn afresh once cells have grown or shrunk by this factor.
constexpr float kPatternSlack = 1.4F;

ViewVolume volumeOf(const SolidView::Subject& subject, const SurfaceLayout& layout) {
    const Camera& camera = subject.camera;
    return {layout, camera.position(), camera.rotation(), camera.fieldOfView(), subject.size};
}

/// The layout itself, or of an endless one each repeat that may be in view.
std::vector<SurfaceLayout> repeatsOf(const SurfaceLayout& layout, const Camera& camera) {
    if (!camera.isEndless())
        return {layout};
    std::vector<SurfaceLayout> repeats;
    const QRectF area = camera.areaInView();
    const QPointF map = layout.mapSize().toPointF();
    for (int row = qRound(area.top() / map.y()); row <= qRound(area.bottom() / map.y()); ++row)
        for (int column = qRound(area.left() / map.x()); column <= qRound(area.right() / map.x()); ++column)
            repeats.push_back(layout.repeatAt(QVector2D(column, row) * layout.mapSize()));
    return repeats;
}

float loadOf(const Picture& picture, float cellPixels) {
    const IndexedScene& indexed = *picture.scene();
    auto things = static_cast<float>(picture.drawing().sprites.size() + 1);
    for (const EntityId id : indexed.all(Kind::Body))
        things +=
            static_cast<float>(indexed.scene()[id].trail.size()) / lookOf(indexed.scene()[id]).nodesPerCell;
    return things / cellPixels;
}

} // namespace

void SolidView::setWindow(QQuickWindow* window) {
    if (m_window)
        m_window->disconnect(this);
    m_window = window;
    if (window)
        connect(window, &QQuickWindow::frameSwapped, this, &SolidView::timeFrame);
}

void SolidView::reset() {
    m_isNew = true;
    m_detail = {};
    m_wallSource = {};
}

void SolidView::update(const Subject& subject, float elapsed) {
    Picture& picture = subject.picture;
    const float cellPixels = subject.camera.cellPixels() * subject.pixelRatio;
    const bool cuts = std::exchange(m_isNew, false);
    m_isWanted = subject.isWanted;
    m_theme = picture.scene()->scene().stage().as<Theme>(Field::Theme);
    m_isMultisampled = subject.isWanted && mostDetail() == Detail::Level::Smooth;
    m_isMoving = false;
    if (!subject.isWanted) {
        reset();
        subject.layout.setBevel(m_rise = 0);
        Q_EMIT changed();
        return;
    }
    if (elapsed > 0 && !picture.isFilmed())
        m_frameTime = picture.sinceDrawing();
    findGuardedSpots(subject);
    const float lack = wantedRelief(subject) - m_relief;
    m_relief += lack * (cuts ? 1 : 1 - std::exp(-elapsed / kReliefLag));

    const float step = cuts ? 1 : elapsed / kRiseSeconds;
    const float oldRise = m_rise;
    do {
        const Detail::Level level = m_detail.choose(mostDetail(), cellPixels, loadOf(picture, cellPixels));
        m_rise = std::clamp(oldRise + (level == Detail::Level::FlatArt ? -step : step), 0.0F, 1.0F);
        m_isMoving = m_rise != (level == Detail::Level::FlatArt ? 0 : 1) || std::abs(lack) > 0.01F;
        subject.layout.setBevel(kBevelCells * m_rise);
        if (m_rise > 0)
            build(subject, std::max(level, Detail::Level::Coarse));
    } while (!m_detail.accept(triangleCount()));

    if (m_rise > 0) {
        picture.askForSolids();
        m_figures.upload();
    }
    Q_EMIT changed();
}

Detail::Level SolidView::mostDetail() const {
    if (m_quality == Preferences::Quality::Automatic && m_budget)
        return m_budget->most();
    return m_quality == Preferences::Quality::High ? Detail::Level::Smooth : Detail::Level::Fine;
}

void SolidView::timeFrame() {
    if (!m_budget)
        m_budget.emplace(drawsInSoftware() ? Detail::Level::Fine : Detail::Level::Smooth);
    if (m_frameTime.isValid() && m_quality == Preferences::Quality::Automatic)
        m_budget->addFrame(static_cast<float>(m_frameTime.nsecsElapsed()) / 1e9F);
    m_frameTime.invalidate();
}

/// A view that follows nobody is for all the people who play.
void SolidView::findGuardedSpots(const Subject& subject) {
    const Scene& scene = subject.picture.scene()->scene();
    m_guarded.clear();
    for (int seat = 0; seat < kMaxSeats; ++seat) {
        const Entity* player = scene.player(seat);
        const bool isPerson = player && player->as<Control>(Field::State) != Control::Bot;
        const std::optional<Spot> head = subject.picture.headOf(seat);
        if (!head || !(subject.seat == kNoSeat ? isPerson : seat == subject.seat))
            continue;
        const Spot ahead = head->offset(1, 0);
        const auto carried = scene.surface().shifted(placeOf(ahead), 0, 0);
        m_guarded.push_back(carried && subject.layout.isClosed() ? spotOf(*carried) : ahead);
    }
}

/// Nothing but a building is higher than its distance from the middle of the next cell, so at 45 degrees
/// that middle shows.
float SolidView::wantedRelief(const Subject& subject) const {
    float wanted = 1;
    for (const Spot& spot : m_guarded) {
        const Basis basis = subject.layout.basisAt(spot.face, spot.at);
        const QVector3D toEye = subject.camera.position() - basis.origin;
        const float height = QVector3D::dotProduct(toEye, basis.up);
        // Someone who has turned the head out of sight is looking at something else.
        if (const float slope = height / (toEye - basis.up * height).length(); slope > kLeastRelief / 2)
            wanted = std::min(wanted, std::max(slope, kLeastRelief));
    }
    return wanted;
}

void SolidView::build(const Subject& subject, Detail::Level level) {
    const Picture& picture = subject.picture;
    const Drawing& drawing = picture.drawing();
    const float cellPixels = subject.camera.cellPixels() * subject.pixelRatio;
    std::vector<SurfaceLayout> repeats = repeatsOf(subject.layout, subject.camera);
    m_figures.removeAll();
    for (const SurfaceLayout& layout : repeats) {
        const ViewVolume volume = volumeOf(subject, layout);
        m_shadows.clear();
        FigureBuilder figureBuilder(m_figures, m_shadows, volume, level, subject.atlas, cellPixels);
        figureBuilder.keepInSight(m_guarded);
        for (const Tube& tube : drawing.tubes)
            figureBuilder.addTube(tube, picture.scene()->scene(), picture.lighting(), picture.time());
        for (const Sprites* list : {&drawing.solids, &drawing.sprites})
            for (const Sprite& sprite : *list)
                figureBuilder.addModel(sprite);

        SpriteBuilder spriteBuilder(m_sprites, volume, subject.camera, subject.atlas, cellPixels, relief());
        if (layout.isClosed())
            spriteBuilder.addMotes(sceneryOf(m_theme).motes, picture.seconds());
        spriteBuilder.addShadows(m_shadows);
        for (const Sprites* list : {&drawing.solids, &drawing.sprites})
            for (const Sprite& sprite : *list)
                spriteBuilder.add(sprite);
    }
    m_sprites.upload();
    buildWalls(subject, std::move(repeats));
}

/// They are built for more than is in view, and kept for as long as that will do.
void SolidView::buildWalls(const Subject& subject, std::vector<SurfaceLayout> repeats) {
    constexpr int kSide = WallBuilder::kChunkCells;
    const Picture& picture = subject.picture;
    const Surface& surface = picture.surface();
    const QRect wholeFace(0, 0, surface.faceWidth(), surface.faceHeight());
    const auto areaOf = [&](const WallChunk& chunk) {
        return QRect(chunk.left, chunk.top, kSide, kSide) & wholeFace;
    };
    // On a flat map, walls that have never been lit look like the backdrop.
    const auto isUnseen = [&](const WallChunk& chunk) {
        return picture.isDark() && !subject.layout.isClosed() &&
               isEmpty(picture.drawing().light.shade(), surface, chunk.face,
                       areaOf(chunk).adjusted(-1, -1, 1, 1) & wholeFace);
    };
    WallSource source{std::move(repeats), picture.textures().tilesRevision(), subject.atlas.edition(),
                      picture.isDark()};
    const auto chunksWithin = [&](float reach) {
        std::vector<WallChunk> chunks;
        for (int repeat = 0; const SurfaceLayout& layout : source.repeats) {
            const ViewVolume volume = volumeOf(subject, layout);
            for (int face = 0; face < surface.faceCount(); ++face)
                for (int top = 0; top < surface.faceHeight(); top += kSide)
                    for (int left = 0; left < surface.faceWidth(); left += kSide)
                        if (const WallChunk chunk{repeat, face, top, left};
                            volume.shows(layout.basisAt(face, QVector2D(QRectF(areaOf(chunk)).center())),
                                         reach) &&
                            !isUnseen(chunk))
                            chunks.push_back(chunk);
            ++repeat;
        }
        return chunks;
    };

    const float cellPixels = subject.camera.cellPixels() * subject.pixelRatio;
    if (source == m_wallSource &&
        std::max(cellPixels, m_wallCellPixels) < kPatternSlack * std::min(cellPixels, m_wallCellPixels) &&
        std::ranges::includes(m_wallChunks, chunksWithin(0.8F * kSide)))
        return;
    m_wallChunks = chunksWithin(1.4F * kSide);
    m_wallCellPixels = cellPixels;
    m_walls.removeAll();
    for (const WallChunk& chunk : m_wallChunks)
        WallBuilder(m_walls, source.repeats[chunk.repeat], m_theme, subject.atlas, cellPixels)
            .addWalls(picture.textures(), chunk.face, areaOf(chunk));
    if (!subject.layout.isClosed() && !subject.camera.isEndless()) {
        WallBuilder builder(m_walls, subject.layout, m_theme, subject.atlas, cellPixels);
        builder.addSlab();
        if (!source.isDark)
            builder.addTable({static_cast<std::uint8_t>(m_backdrop.red()),
                              static_cast<std::uint8_t>(m_backdrop.green()),
                              static_cast<std::uint8_t>(m_backdrop.blue())});
    }
    m_walls.upload();
    m_wallSource = std::move(source);
}

} // namespace coil
