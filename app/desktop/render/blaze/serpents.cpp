#include "app/desktop/render/blaze/air.h"
#include "app/desktop/render/layers.h"
#include "core/look/flames.h"

#include <numbers>

namespace coil {
namespace {

constexpr float kQuarter = std::numbers::pi_v<float> / 2;

// Cells.
constexpr float kHalfWidth = 1.15F;
constexpr float kParryingHalfWidth = 1.6F;
constexpr float kLeastSpan = 25;
constexpr float kMostSpan = 100;
constexpr float kLengthAtHalfSpan = 260;

/// The share by which a view widens after a blast, and for how many seconds.
constexpr float kMostWidening = 0.3F;
constexpr float kWideningSeconds = 1.6F;

/// The shares of a summoning at which the skull begins to appear, and has appeared. Then the spine grows.
constexpr float kSkullComes = 0.35F;
constexpr float kSkullIsThere = 0.5F;

/// From 0 for a head alone towards 1 for an endless serpent.
float sizeShareOf(int vertebrae) {
    const float length = static_cast<float>(vertebrae) / kVertebraePerCell;
    return length / (length + kLengthAtHalfSpan);
}

/// From 0 to 1, and 1 when no witch is at work.
float summoning(const DrawContext& context) {
    for (const Entity& witch : context.all(Kind::Prop))
        if (witch.figure() == Figure::Witch && witch[Field::Until] != 0)
            return progressOf(witch, context.time);
    return 1;
}

/// Flames that stream back from the skull. `length` is in cells.
void addHeadFlames(Sprites& sprites, const Spot& head, const DrawContext& context, float length) {
    for (const float side : {-1.0F, 1.0F, 0.0F}) {
        const float flicker = std::sin(context.seconds * (13 + 3 * side) + 2 * side);
        const float size = length * (1 - 0.22F * std::abs(side)) * (1 + 0.09F * flicker);
        Spot spot = head.offset(0.3F, 0.3F * side);
        spot.angle += -kQuarter - 0.42F * side + 0.07F * flicker;
        sprites.push_back({.image = "blaze/flame",
                           .spot = spot,
                           .size = size,
                           .nudge = {0, -0.36F * size},
                           .height = 0.35F});
    }
}

/// With what shows that it is frozen, safe, parrying or charging. Its light goes on the floor.
void addSkull(Drawing& drawing, const Entity& body, Rgb flames, const DrawContext& context, float scale) {
    Sprites& sprites = drawing.sprites;
    const Scene& scene = context.scene();
    const FigureLook& look = lookOf(body);
    const Spot head = headSpot(scene.surface(), body, context.time);
    const SerpentState state = body.isDying() ? SerpentState::Frozen : stateOfSerpent(context.indexed, body);
    const Entity* player = scene.player(body.seat());

    drawing.floorSprites.push_back({"glow", head, 12 * scale, paint(flames, 0.85F) * Tint(1, 1, 1, 0.5F)});
    if (state != SerpentState::Frozen)
        addHeadFlames(sprites, head, context, scale * (state == SerpentState::Charging ? 5.2F : 2.9F));
    const std::size_t first = sprites.size();
    sprites.push_back({look.sprite, head, look.size * scale});
    if (!look.eyes.empty())
        sprites.push_back({look.eyes, head, look.size * scale, paint(flames.lightened())});
    standFor(sprites, first, {look.model, flames.lightened(), scale, head.angle});

    Spot whirl = head;
    whirl.angle = -9 * context.seconds;
    if (state == SerpentState::Frozen)
        sprites.push_back(Sprite{"blaze/ice_block", head, 3.6F * scale}.raisedTo(1.1F * scale));
    else if (state == SerpentState::Parrying)
        sprites.push_back({"blaze/fire_ring", whirl, 5 * scale});
    else if (player && scene.tick() < (*player)[Field::SafeUntil])
        sprites.push_back(
            {"ring", head, scale * (4 + 0.25F * context.sway(Spot{}, 9)), paint(kUntinted, 0.85F)});
}

/// The cells that a view shows across: more as the serpent grows, so that its loops fit, and briefly more
/// still after a wide blast. Tails that it can take back count as its own.
float spanOfSerpent(const Entity& serpent, const DrawContext& context) {
    int vertebrae = 0;
    for (const Entity& body : context.all(Kind::Body))
        vertebrae += body.seat() == serpent.seat() ? body.trail.size() : 0;
    const float span = std::lerp(kLeastSpan, kMostSpan, sizeShareOf(vertebrae));
    float widening = 0;
    for (const Entity& blast : context.all(Kind::Prop))
        if (blast.figure() == Figure::Blast && !context.reducesMotion &&
            context.secondsSince(blast[Field::Since]) < kWideningSeconds)
            widening = std::max(widening, ramp(blast[Field::Value] / span, 0.25F, 0.5F));
    return span * (1 + kMostWidening * widening);
}

void addSolidSpine(Drawing& drawing, const Entity& body, const DrawContext& context, float shown,
                   float girth) {
    static const SpriteImage vertebrae("patterns/vertebrae");
    constexpr Rgb kBone{255, 244, 220};
    if (shown > 0)
        drawing.tubes.push_back({context.idOf(body), kBone, vertebrae, shown, girth, Model::Ribs});
}

void addSerpent(Drawing& drawing, const Entity& body, Rgb flames, const DrawContext& context) {
    const float summoned = summoning(context);
    const bool parries = stateOfSerpent(context.indexed, body) == SerpentState::Parrying;
    BodyExtent extent = extentOf(body, context.time);
    extent.tail = std::lerp(extent.head, extent.tail, ramp(summoned, kSkullIsThere, 0.9F));
    addSpine(drawing.bones, context.surface(), body, extent,
             {paint(flames), parries ? kParryingHalfWidth : kHalfWidth});
    addSolidSpine(drawing, body, context, ramp(summoned, kSkullIsThere, 0.9F), 1);
    if (summoned == 1)
        addEmbers(drawing.sprites, body, flames, context);
    // The skull grows as the camera pulls back, so that the eye still finds it.
    if (const float risen = ramp(summoned, kSkullComes, kSkullIsThere); risen > 0)
        addSkull(drawing, body, flames, context,
                 risen * (2 - risen) * (1 + 0.6F * sizeShareOf(body.trail.size())));
    if (body.seat() != kNoSeat && !body.isDying())
        drawing.spans[body.seat()] = spanOfSerpent(body, context);
}

} // namespace

/// Dropped tails lie under the serpents, and fade.
void drawSerpents(Drawing& drawing, const DrawContext& context) {
    for (const bool isTail : {true, false}) {
        for (const Entity& body : context.all(Kind::Body)) {
            if (!hasShape(body, BodyShape::Spine) || (body.figure() == Figure::BrokenTail) != isTail ||
                body.trail.empty())
                continue;
            drawing.hasSpines = true;
            const Rgb flames = flameColourOf(context.indexed, body, context.frame.seatColours());
            if (!isTail) {
                addSerpent(drawing, body, flames, context);
                continue;
            }
            const float left = std::sqrt(1 - progressOf(body, context.time));
            addSpine(drawing.bones, context.surface(), body, extentOf(body, context.time),
                     {Tint(paint(flames).toVector3D(), left), kHalfWidth});
            addSolidSpine(drawing, body, context, 1, left);
        }
    }
    drawing.warmsShaders = drawing.hasSpines && !context.indexed.isNew();
}

} // namespace coil
