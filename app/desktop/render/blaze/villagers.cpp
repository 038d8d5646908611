#include "app/desktop/render/layers.h"

#include <numbers>

namespace coil {
namespace {

/// Arrows point the way that ice will fly, one more as each part of the wait goes by.
void addAim(Sprites& sprites, const Spot& aim, float progress) {
    constexpr int kChevrons = 3;
    for (int index = 0; index < kChevrons; ++index)
        sprites.push_back({"blaze/chevron", aim.offset(1.5F + 0.65F * index, 0),
                           0.85F * ramp(progress * (kChevrons + 1), index, index + 1)});
}

void addFormingIce(Sprites& sprites, const Entity& ice, const DrawContext& context) {
    const float progress = progressOf(ice, context.time);
    addAim(sprites, spotOf(ice.place), progress);
    sprites.push_back(spriteOf(ice, spotOf(ice.place), paint(kUntinted), std::lerp(0.3F, 1.0F, progress)));
}

/// A ring closes on the thrower, and the ice grows between the raised hands.
void addWindingUp(Sprites& sprites, const Spot& aim, Rgb colour, float progress) {
    sprites.push_back(
        {"ring", aim, std::lerp(4.4F, 2.2F, progress), paint(kIceColour, ramp(progress, 0, 0.3F))});
    addAim(sprites, aim, progress);
    sprites.push_back(Sprite{"blaze/villager_throwing",
                             {aim.face, aim.at},
                             lookOf(Figure::Villager).size * 1.1F,
                             paint(kUntinted),
                             true}
                          .shownAs({Model::Thrower, colour, 1.1F, aim.angle}));
    sprites.push_back({lookOf(Figure::Ice).sprite,
                       {aim.face, aim.at, -std::numbers::pi_v<float> / 2},
                       lookOf(Figure::Ice).size * std::lerp(0.4F, 0.85F, progress),
                       paint(kUntinted),
                       true,
                       {0.95F, 0},
                       0.8F,
                       {Model::Shard, kIceColour, std::lerp(0.4F, 0.85F, progress), aim.angle}});
}

void addVillager(Sprites& sprites, const Entity& villager, const DrawContext& context) {
    Spot spot = spotOfActor(context.surface(), villager, context.time);
    const auto state = villager.as<VillagerState>(Field::State);
    if (state == VillagerState::WindingUp)
        return addWindingUp(sprites, spot, colourOf(villager), progressOf(villager, context.time));
    const bool walks =
        villager[Field::Speed] > 0 && context.time < villager[Field::Until] && !context.reducesMotion;
    const double stride =
        (context.time - villager[Field::Since]) * (state == VillagerState::Fleeing ? 0.17 : 0.09);
    const float heading = spot.angle;
    spot.angle = walks ? 0.16F * static_cast<float>(std::sin(stride)) : 0;
    sprites.emplace_back(spriteOf(villager, spot).raisedTo(std::abs(spot.angle))).solid.angle += heading;
}

} // namespace

/// The ice itself is a plain actor, which covers the flame that it trails once it has been parried.
void drawVillagers(Drawing& drawing, const DrawContext& context) {
    for (const Entity& actor : context.all(Kind::Actor))
        if (actor.figure() == Figure::Villager)
            addVillager(drawing.sprites, actor, context);
        else if (actor.figure() == Figure::FormingIce)
            addFormingIce(drawing.sprites, actor, context);
    for (const Entity& actor : context.all(Kind::Actor)) {
        if (actor.figure() != Figure::Ice || actor[Field::State] == 0)
            continue;
        Spot spot = spotOfActor(context.surface(), actor, context.time);
        spot.angle -= std::numbers::pi_v<float> / 2;
        drawing.sprites.push_back(
            {.image = "blaze/flame", .spot = spot, .size = 2.6F, .nudge = {0, -0.45F}, .height = 0.5F});
    }
}

} // namespace coil
