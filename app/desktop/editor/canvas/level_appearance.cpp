#include "app/desktop/editor/canvas/level_appearance.h"

#include "core/base/refusal.h"
#include "core/level/thing_spec.h"
#include "core/modes/modes.h"
#include "core/rules/terrain/scenery.h"

namespace coil {
namespace {

constexpr int kSampleSide = 48;

Entity entityOf(Kind kind, Figure figure, Place place) {
    return Entity{.kind = kind, .place = place}.with(Field::Figure, figure);
}

/// The level's rules on an empty map, with a start and a food.
Level sampleOf(const Level& level) {
    const Surface surface = Surface::torus(kSampleSide, kSampleSide);
    return {.mode = level.mode,
            .surface = surface,
            .tiles = std::vector(surface.cellCount(), Tile::Floor),
            .starts = {{surface.cellAt(FaceCell{0, kSampleSide / 2, kSampleSide / 2})}},
            .food = {0},
            .extraRules = level.extraRules,
            .settings = level.settings};
}

} // namespace

void LevelAppearance::update(const Level& level) {
    if (level.mode == m_sample.mode && level.extraRules == m_sample.extraRules &&
        level.settings == m_sample.settings)
        return;
    *this = {};
    m_sample = sampleOf(level);
    m_theme = static_cast<Theme>(valueOf(*rules::kScenery.settings.front(), settingsOf(level)));
    try {
        const Match match = startMatch({.level = m_sample, .seats = {Control::Person}});
        const Scene& scene = match.scene();
        if (const Entity* body = scene.body(0))
            m_body = body->figure();
        for (const Entity& entity : scene.entities())
            if (entity.kind == Kind::Item && scene.surface().cellAt(entity.place) == m_sample.food.front())
                m_food = entity.figure();
    } catch (const Refusal&) {
        return; // rules that need more room get the usual figures
    }
}

std::vector<Entity> LevelAppearance::entitiesOf(const Level& level) const {
    const Surface& surface = level.surface;
    std::vector<Entity> entities;
    for (int seat = 0; const Pose pose : level.starts) {
        Entity& body = entities.emplace_back(entityOf(Kind::Body, m_body, surface.placeOf(pose)));
        body.with(Field::Owner, ++seat).trail.extend({body.place});
    }
    for (int number = 0; const Warp& warp : level.warps) {
        for (const auto& [cell, role] :
             {std::pair{warp.from, Figure::WarpEntry}, {warp.to, Figure::WarpExit}})
            entities.push_back(
                entityOf(Kind::Prop, warp.oneWay ? role : Figure::Warp, surface.placeOf({cell}))
                    .with(Field::Value, number));
        ++number;
    }
    for (const Thing& thing : level.things)
        if (const ThingSpec& spec = specOf(thing); spec.isPlaced())
            entities.push_back(spec.makeEntity(level, thing));
    for (Entity& entity : entities)
        if (entity.kind == Kind::Monster) // LEDs find a monster by its trail.
            entity.trail.extend({entity.place});
    for (const Cell cell : level.food)
        entities.push_back(entityOf(Kind::Item, m_food.value_or(Figure::Apple), surface.placeOf({cell})));
    return entities;
}

} // namespace coil
