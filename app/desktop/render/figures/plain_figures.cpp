#include "app/desktop/render/layers.h"

#include <numbers>

namespace coil {
namespace {

/// A ring that drains as the item's time runs out.
void addLifeRing(Sprites& sprites, const Entity& item, Spot spot, const DrawContext& context, float scale) {
    static const SpriteImage arc("arc");
    constexpr int kArcs = 24;

    const auto left = static_cast<float>(kArcs * (item[Field::Until] - context.time) /
                                         (item[Field::Until] - item[Field::Since]));
    for (int index = 0; index < kArcs && index < left; ++index) {
        spot.angle = 2 * std::numbers::pi_v<float> * index / kArcs;
        sprites.push_back(Sprite{arc, spot, 2.1F * scale,
                                 paint(colourOf(item).lightened(), std::min(left - index, 1.0F)), true}
                              .shownAs({Model::Flat}));
    }
}

/// Black and white, so that an item is seen on any floor, whatever its own colour.
void addOutline(Sprites& sprites, const Entity& item, const Spot& spot, float scale) {
    static const SpriteImage outline("outline");
    if (visualAids() != VisualAids{})
        sprites.push_back(Sprite{outline, spot, 1.25F * lookOf(item).size * scale}.shownAs({Model::Flat}));
}

void addGlow(Sprites& sprites, const Entity& entity, const Spot& spot, const DrawContext& context,
             float scale) {
    if (const float strength = lookOf(entity).glow; strength > 0)
        sprites.push_back({"glow", spot, 2.8F * scale, asLight(context.colourOf(entity), strength)});
}

void addPlain(Sprites& sprites, const Entity& entity, const Spot& spot, const DrawContext& context) {
    if (lookOf(entity).hasOwnLayer)
        return;
    addGlow(sprites, entity, spot, context, 1);
    sprites.push_back(spriteOf(entity, lookOf(entity).turns ? spot : spot.turnedTo(0)));
}

} // namespace

void drawProps(Drawing& drawing, const DrawContext& context) {
    for (const Entity& prop : context.all(Kind::Prop))
        addPlain(drawing.sprites, prop, spotOf(prop.place), context);
}

void drawActors(Drawing& drawing, const DrawContext& context) {
    for (const Entity& actor : context.all(Kind::Actor))
        addPlain(drawing.sprites, actor, spotOfActor(context.surface(), actor, context.time), context);
}

void drawItems(Drawing& drawing, const DrawContext& context) {
    drawing.items.update(context.scene(), context.elapsed, context.isCut || context.indexed.isNew());
    for (const auto& [item, scale, lag] : drawing.items.shown()) {
        if (lookOf(*item).hasOwnLayer)
            continue;
        const Spot spot = spotOf(item->place).offset(-lag, 0).turnedTo(0);
        const float swaying = scale * (1 + 0.05F * context.sway(spot, 3.2F));
        addGlow(drawing.sprites, *item, spot, context, swaying);
        addOutline(drawing.sprites, *item, spot, scale);
        if ((*item)[Field::Until] != 0)
            addLifeRing(drawing.sprites, *item, spot, context, scale);
        Sprite& sprite = drawing.sprites.emplace_back(spriteOf(*item, spot, paint(kUntinted), swaying));
        sprite.height = 0.16F + 0.08F * context.sway(spot, 2.2F);
        sprite.solid.scale = scale;
        sprite.solid.angle = sprite.solid.model == Model::Coin // Its picture stays legible.
                                 ? 0.45F * context.sway(spot, 1.7F)
                                 : 1.3F * context.seconds + spot.at.x() + 2 * spot.at.y();
    }
}

} // namespace coil
