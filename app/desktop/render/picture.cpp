#include "app/desktop/render/picture.h"

#include "app/desktop/render/layers.h"
#include "app/desktop/render/solid/scenery.h"
#include "core/rules/terrain/scenery.h"

namespace coil {

void Picture::draw(IndexedScene& scene, double time, std::span<const change::Effect> effects, float elapsed) {
    update(scene, time, effects, elapsed);
    scene.markDrawn();
}

void Picture::draw(Feed& feed, float elapsed) {
    setSeatColours(feed.roster().colours());
    for (int seat = 0; seat < kMaxSeats; ++seat) {
        const std::string& skin = feed.roster()[seat].skin;
        m_skins[seat] = skin.empty() || feed.controlOf(seat) == Control::Bot ? nullptr : &skinNamed(skin);
    }
    m_isCut |= feed.hasJumped();
    m_marksPeople = feed.phase() == Feed::Phase::Countdown || feed.phase() == Feed::Phase::Paused;
    update(feed.indexedScene(), feed.time(), feed.effects(), elapsed);
    feed.markShown();
}

void Picture::update(const IndexedScene& scene, double time, std::span<const change::Effect> effects,
                     float elapsed) {
    m_sinceDrawing.start();
    const bool isNew = scene.isNew();
    const std::pair oldLook(isDark(), hasGridBodies());
    const Rgb oldBanner = m_frame.banner().colour();
    m_scene = &scene;
    m_surface = scene.scene().surface();
    m_theme = scene.scene().stage().as<Theme>(Field::Theme);
    m_time = time;
    m_seconds = m_reducesMotion || isNew ? 0 : m_seconds + (m_still ? 0 : elapsed);

    m_frame.setLightsOn(m_lightsOn || m_searches);
    m_frame.update(scene);
    const bool isCut = m_hasJumped = std::exchange(m_isCut, false);
    m_hasSolids = std::exchange(m_areSolidsWanted, false);
    const DrawContext context{scene, m_frame, effects,         time,          elapsed, m_seconds,
                              isCut, m_still, m_reducesMotion, m_marksPeople, m_skins, m_hasSolids};
    m_drawing.clear();
    m_drawing.cells.update(scene, m_frame, time);
    m_drawing.sprites = m_racer;
    for (Layer* layer : kLayers)
        layer(m_drawing, context);
    if (m_searches) {
        drawSearchOverlay(m_overlay, scene.scene(), *m_searches, m_showsDetails);
        addSearchMarks(m_drawing.sprites, *m_searches, m_showsDetails, context);
    }
    for (const Sprite& marker : m_markers) { // They lie on top of walls.
        const auto place = m_surface.shifted(placeOf(marker.spot), 0, 0);
        const Tile tile = place ? scene.scene().tiles()[m_surface.cellAt(*place)] : Tile::Floor;
        m_drawing.sprites.push_back(isRaised(tile) ? marker.raisedTo(lookOf(tile, m_theme).height + 0.02F)
                                                   : marker);
    }

    if (isNew)
        Q_EMIT opened();
    if (std::pair(isDark(), hasGridBodies()) != oldLook)
        Q_EMIT lookChanged();
    if (m_frame.banner().colour() != oldBanner)
        Q_EMIT bannerChanged();
    Q_EMIT drawn(elapsed);
}

void Picture::drawLeds(std::span<const Rgb> pixels, float elapsed) {
    for (int cell = 0; const Rgb pixel : pixels)
        m_drawing.cells.leds.set(cell++, {pixel.red, pixel.green, pixel.blue, 255});
    Q_EMIT drawn(elapsed);
}

void Picture::askForSolids() {
    m_areSolidsWanted = true;
    if (!m_hasSolids)
        Q_EMIT frameWanted();
}

void Picture::setSearches(std::optional<std::span<const SearchTrace>> searches) {
    if (std::exchange(m_searches, searches).has_value() != searches.has_value())
        Q_EMIT showsSearchChanged();
}

std::optional<Spot> Picture::headOf(int seat) const {
    const Entity* body = m_scene && seat != kNoSeat ? m_scene->scene().body(seat) : nullptr;
    return body ? std::optional(headSpot(m_surface, *body, m_time)) : std::nullopt;
}

float Picture::speedOf(int seat) const {
    const Entity* body = m_scene && seat != kNoSeat ? m_scene->scene().body(seat) : nullptr;
    return body ? static_cast<float>(cellsPerSecond(*body)) : 0;
}

QString Picture::theme() const {
    return QString::fromStdString(std::string(rules::nameOf(m_theme)));
}

} // namespace coil
