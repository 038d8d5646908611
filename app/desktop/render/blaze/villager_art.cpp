#include "app/desktop/render/blaze/villager_art.h"

#include "core/look/rhythm.h"
#include "core/scene/actor.h"

#include <numbers>

namespace coil {
namespace {

// Cells.
constexpr float kVillagerSize = 1.75F;
constexpr float kIceSize = 1.7F;

const Glyph& iceGlyph() {
    static const Glyph ice("blaze/ice");
    return ice;
}

/// A ring closes on the thrower, arrows point the way, and the ice grows between the raised hands.
void addWindingUp(Sprites& sprites, const Spot& aim, float progress) {
    static const Glyph thrower("blaze/villager_throwing");
    static const Glyph chevron("blaze/chevron");
    static const Glyph ring("ring");
    constexpr int kChevrons = 3;

    sprites.push_back(
        {ring, aim, std::lerp(4.4F, 2.2F, progress), paint(kIceColour, ramp(progress, 0, 0.3F))});
    for (int index = 0; index < kChevrons; ++index)
        sprites.push_back({chevron, aim.offset(1.5F + 0.65F * index, 0),
                           0.85F * ramp(progress * (kChevrons + 1), index, index + 1)});
    sprites.push_back({thrower, {aim.face, aim.at}, kVillagerSize * 1.1F, paint(kUntinted), true});
    sprites.push_back({iceGlyph(),
                       {aim.face, aim.at, -std::numbers::pi_v<float> / 2},
                       kIceSize * std::lerp(0.4F, 0.85F, progress),
                       paint(kUntinted),
                       true,
                       {0.95F, 0}});
}

void addVillager(Sprites& sprites, const Entity& villager, Spot spot, const Moment& moment) {
    static const Glyph walker("blaze/villager");

    const auto errand = villager.as<Errand>(Field::State);
    if (errand == Errand::WindingUp)
        return addWindingUp(sprites, spot, progressOf(villager, moment.time));
    const bool walks = villager[Field::Speed] > 0 && moment.time < villager[Field::Until] && !moment.isCalm;
    const double stride = (moment.time - villager[Field::Since]) * (errand == Errand::Fleeing ? 0.17 : 0.09);
    spot.angle = walks ? 0.16F * static_cast<float>(std::sin(stride)) : 0;
    sprites.push_back({walker, spot, kVillagerSize, paint(kUntinted), true});
}

void addIce(Sprites& sprites, const Entity& ice, const Spot& spot) {
    static const Glyph flame("blaze/flame");
    if (ice[Field::State] != 0)
        sprites.push_back({.glyph = flame,
                           .spot = {spot.face, spot.at, spot.angle - std::numbers::pi_v<float> / 2},
                           .size = 2.6F,
                           .nudge = {0, -0.45F}});
    sprites.push_back({iceGlyph(), spot, kIceSize});
}

} // namespace

void addActors(Sprites& sprites, const IndexedScene& indexed, const Moment& moment) {
    const Scene& scene = indexed.scene();
    const auto spotOfActor = [&](const Entity& actor) {
        return spotOf(placeAt(scene.surface(), actor, static_cast<Instant>(moment.time * kInstantsPerTick)));
    };
    for (const EntityId id : indexed.all(Kind::Actor))
        if (scene[id].figure() == Figure::Villager)
            addVillager(sprites, scene[id], spotOfActor(scene[id]), moment);
    for (const EntityId id : indexed.all(Kind::Actor))
        if (scene[id].figure() == Figure::Ice)
            addIce(sprites, scene[id], spotOfActor(scene[id]));
}

} // namespace coil
