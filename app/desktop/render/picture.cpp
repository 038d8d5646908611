#include "app/desktop/render/picture.h"

#include "app/desktop/render/blaze/fireworks.h"
#include "app/desktop/render/blaze/serpent_art.h"
#include "app/desktop/render/haunt/lock_art.h"
#include "app/desktop/render/haunt/monster_art.h"
#include "app/desktop/render/sprites/figures.h"
#include "core/rules/terrain/scenery.h"

namespace coil {
namespace {

float spanOf(const IndexedScene& scene, const Entity& body, const Moment& moment) {
    const Lighting& lighting = *moment.lighting;
    constexpr int kBeyondTheLight = 4;
    constexpr int kWithLightsOn = 32;
    if (body.figure() == Figure::Girl)
        return lighting.isDark() ? 2 * std::max(lighting.range(), 5) + kBeyondTheLight : kWithLightsOn;
    return body.figure() == Figure::Serpent ? spanOfSerpent(scene, body, moment) : 0;
}

} // namespace

void Picture::draw(IndexedScene& scene, double time, std::span<const change::Effect> effects, float elapsed) {
    const bool isNew = scene.isNew();
    const bool isCut = std::exchange(m_isCut, false);
    const std::pair oldLook(isDark(), hasGridBodies());
    const Rgb oldBanner = m_frame.banner().colour();
    // A match that restarts at once still shows the crash that ended the last.
    if (isCut || m_surface != scene.scene().surface())
        m_particles.clear();
    m_scene = &scene;
    m_surface = scene.scene().surface();
    m_theme = scene.scene().stage().as<Theme>(Field::Theme);
    m_moment.time = time;
    m_moment.seconds = m_moment.isCalm || isNew ? 0 : m_moment.seconds + (m_still ? 0 : elapsed);

    m_frame.setLightsOn(m_lightsOn || m_searches);
    m_frame.update(scene);
    m_textures.update(scene, m_frame, time);
    m_moment.lighting = &lighting();
    m_lamplight.update(scene, m_frame, m_moment, elapsed, isCut || m_still);
    if (m_searches)
        drawSearchOverlay(m_overlay, scene.scene(), *m_searches, m_showsDetails);
    m_items.update(scene, elapsed, isNew || isCut);
    for (const change::Effect& effect : effects) {
        m_particles.play(scene.scene(), effect);
        playFireworks(m_particles, scene.scene(), m_frame.fires(), effect);
    }
    const Entity& stage = scene.scene().stage();
    if (std::exchange(m_outcome, stage.as<Outcome>(Field::State)) == Outcome::Running &&
        m_outcome == Outcome::Won && !isCut)
        m_particles.celebrate(m_surface, colourOf(stage));
    m_particles.update(m_surface, elapsed);

    m_strips.clear();
    for (const EntityId id : scene.all(Kind::Body))
        if (const Entity& body = scene.scene()[id]; body.figure() == Figure::Ribbon && !body.trail.empty())
            addRibbon(m_strips, m_surface, body, time, scene.scene().tick());
    m_sprites = m_ghost;
    addPassages(m_sprites, scene, m_moment);
    m_items.addTo(m_sprites, m_moment);
    m_town.update(scene, m_frame.fires(), m_moment, m_sprites);
    m_particles.addTo(m_sprites);
    addFigures(m_sprites, scene, m_moment);
    m_lamplight.dim(m_sprites);
    addBeacons(m_sprites, scene, m_moment);
    addMonsters(m_sprites, scene, m_lamplight, m_moment);
    if (m_searches)
        addSearchMarks(m_sprites, scene.scene(), *m_searches, m_showsDetails, m_moment);
    m_sprites.insert(m_sprites.end(), m_markers.begin(), m_markers.end());
    scene.markDrawn();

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
        m_textures.leds.set(cell++, {pixel.red, pixel.green, pixel.blue, 255});
    Q_EMIT drawn(elapsed);
}

void Picture::setSearches(std::optional<std::span<const SearchTrace>> searches) {
    if (std::exchange(m_searches, searches).has_value() != searches.has_value())
        Q_EMIT showsSearchChanged();
}

void Picture::setCalm(bool calm) {
    m_moment.isCalm = calm;
    m_particles.setCalm(calm);
}

std::optional<Spot> Picture::headOf(int seat) const {
    const Entity* body = m_scene && seat != kNoSeat ? m_scene->scene().body(seat) : nullptr;
    return body ? std::optional(headSpot(m_surface, *body, m_moment.time)) : std::nullopt;
}

float Picture::spanFor(int seat) const {
    const Entity* body = m_scene && seat != kNoSeat ? m_scene->scene().body(seat) : nullptr;
    return body ? spanOf(*m_scene, *body, m_moment) : 0;
}

QString Picture::theme() const {
    return QString::fromStdString(std::string(rules::nameOf(m_theme)));
}

} // namespace coil
