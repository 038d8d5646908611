#include "app/desktop/render/haunt/locks.h"
#include "app/desktop/render/layers.h"

#include <numbers>

// Gates, plates and switches share the colours and signs of keys. Sprites cover bodies, so whatever a body
// can lie on keeps the middle of its cell clear meanwhile.

namespace coil {
namespace {

constexpr Rgb kSignInk{30, 22, 26};
constexpr float kMovingSeconds = 0.14F;

/// From 0 to 1, as the entity's State is on its way there.
float stateOf(const Entity& entity, const DrawContext& context) {
    const float done =
        entity[Field::Since] == 0 ? 1 : ramp(context.secondsSince(entity[Field::Since]), 0, kMovingSeconds);
    return entity[Field::State] != 0 ? done : 1 - done;
}

bool isUnderBody(const Entity& prop, const DrawContext& context) {
    bool isCovered = false;
    context.indexed.forEachMark(context.surface().cellAt(prop.place), [&](IndexedScene::Mark mark) {
        isCovered |= context.scene()[mark.id].kind == Kind::Body;
    });
    return isCovered;
}

void addGate(Sprites& sprites, const Entity& gate, const DrawContext& context) {
    static const SpriteImage posts("gates/posts");
    static const SpriteImage track("gates/track");

    const Spot spot = spotOf(gate.place);
    const Rgb colour = colourOf(gate);
    if (const float shut = 1 - stateOf(gate, context); shut > 0) {
        sprites.emplace_back(spriteOf(gate, spot, paint(colour, shut))).solid.stature = shut;
        sprites.push_back(
            Sprite{signOf(gate), spot.turnedTo(0), 0.34F, paint(kSignInk, shut), true}.paintedAt(0.5F *
                                                                                                 shut));
    } else if (!isUnderBody(gate, context)) {
        sprites.push_back({track, spot, 1.04F, paint(colour, 0.75F)});
        sprites.push_back(
            Sprite{signOf(gate), spot.turnedTo(0), 0.3F, paint(colour, 0.75F), true}.paintedAt(0));
    }
    sprites.push_back(Sprite{posts, spot, 1.04F, paint(colour)}.shownAs({Model::GatePosts, colour}));
}

void addPlate(Sprites& sprites, const Entity& plate, const DrawContext& context) {
    static const SpriteImage frame("gates/plate_frame");

    const Spot spot = spotOf(plate.place);
    const Rgb colour = colourOf(plate);
    if (const float raised = 1 - stateOf(plate, context); raised > 0) {
        sprites.emplace_back(spriteOf(plate, spot, paint(colour, raised))).solid.stature = raised;
        sprites.push_back(
            Sprite{signOf(plate), spot, 0.4F, paint(kSignInk, raised), true, {0, -0.055F}}.paintedAt(0.14F *
                                                                                                     raised));
    } else {
        sprites.push_back({"glow", spot, 2.4F, asLight(colour, 0.45F)});
    }
    sprites.push_back({frame, spot, 1.1F, paint(plate[Field::State] != 0 ? colour.lightened() : colour)});
}

/// Its lever leans left at first, and right while it is thrown.
void addSwitch(Sprites& sprites, const Entity& entity, const DrawContext& context) {
    static const SpriteImage lever("gates/lever");
    constexpr float kLean = 0.8F; // radians

    const Spot spot = spotOf(entity.place);
    const Rgb colour = colourOf(entity);
    const float lean = kLean * (2 * stateOf(entity, context) - 1);
    if (!isUnderBody(entity, context)) {
        sprites.push_back(spriteOf(entity, spot, paint(colour)));
        sprites.push_back(Sprite{signOf(entity), spot, 0.42F, paint(kSignInk), true}.paintedAt(0.16F));
    }
    sprites.push_back(Sprite{lever, spot.turnedTo(lean), 1.3F, paint(colour.lightened()), true}.shownAs(
        {Model::Lever, colour.lightened(), 1, lean - std::numbers::pi_v<float> / 2}));
}

} // namespace

void drawGates(Drawing& drawing, const DrawContext& context) {
    for (const Entity& prop : context.all(Kind::Prop)) {
        switch (prop.figure()) {
        case Figure::Gate: addGate(drawing.sprites, prop, context); break;
        case Figure::Plate: addPlate(drawing.sprites, prop, context); break;
        case Figure::Switch: addSwitch(drawing.sprites, prop, context); break;
        default: break;
        }
    }
}

} // namespace coil
