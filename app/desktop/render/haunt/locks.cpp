#include "app/desktop/render/haunt/locks.h"

#include "app/desktop/render/layers.h"

// A key and its doors share a colour and a sign.

namespace coil {
namespace {

constexpr Rgb kInk{30, 22, 26};

void addDoor(Sprites& sprites, const Entity& door, const DrawContext& context) {
    constexpr float kOpeningSeconds = 0.22F;

    const Spot spot = spotOf(door.place);
    const LockState state = door.as<LockState>(Field::State);
    const float shut =
        state == LockState::Open
            ? std::clamp(1 - context.secondsSince(door[Field::Since]) / kOpeningSeconds, 0.0F, 1.0F)
            : 1;
    if (state == LockState::Open)
        sprites.push_back({"haunt/door_sill", spot, 1.1F, paint(colourOf(door))});
    if (state == LockState::Unlocked)
        sprites.push_back({"glow", spot, 3.6F, asLight(colourOf(door), 0.6F + 0.2F * context.sway(spot, 4))});
    if (shut == 0)
        return;
    sprites.emplace_back(spriteOf(door, spot, paint(colourOf(door), shut))).solid.stature = shut;
    const std::size_t first = sprites.size();
    if (state == LockState::Locked)
        sprites.push_back({"haunt/padlock", spot, 1.05F, paint(kUntinted), true});
    sprites.push_back({signOf(door),
                       spot,
                       state == LockState::Locked ? 0.36F : 0.55F,
                       paint(state == LockState::Locked ? colourOf(door).lightened() : kUntinted, shut),
                       true,
                       {0, state == LockState::Locked ? 0.1F : 0}});
    for (Sprite& sign : std::span(sprites).subspan(first))
        sign = sign.paintedAt(0.58F * shut);
}

void addKey(Sprites& sprites, const Entity& key, const DrawContext& context, float scale) {
    const Spot spot = spotOf(key.place);
    const float sway = context.sway(spot, 2.5F);
    const Spot tilted = spot.turnedTo(0.7F + 0.12F * sway);
    sprites.push_back({"glow", spot, (2.8F + 0.2F * sway) * scale, asLight(colourOf(key), 0.6F)});
    const float hover = 0.18F + 0.06F * sway;
    sprites.push_back(spriteOf(key, tilted, paint(colourOf(key)), scale).raisedTo(hover));
    sprites.push_back(
        Sprite{signOf(key), tilted.offset(-0.28F * scale, 0).turnedTo(0), 0.36F * scale, paint(kInk), true}
            .paintedAt(hover + 0.28F * scale));
}

} // namespace

SpriteImage signOf(const Entity& entity) {
    constexpr std::array kSigns{"haunt/sign_disc", "haunt/sign_triangle", "haunt/sign_square",
                                "haunt/sign_star", "haunt/sign_moon",     "haunt/sign_cross"};
    return kSigns[static_cast<unsigned>(entity[Field::Lock]) % kSigns.size()];
}

void drawKeys(Drawing& drawing, const DrawContext& context) {
    for (const auto& [item, scale, lag] : drawing.items.shown())
        if (item->figure() == Figure::Key)
            addKey(drawing.sprites, *item, context, scale);
}

void drawLocks(Drawing& drawing, const DrawContext& context) {
    for (const Entity& prop : context.all(Kind::Prop)) {
        if (prop.figure() == Figure::Door)
            addDoor(drawing.sprites, prop, context);
        if (prop.figure() != Figure::Exit)
            continue;
        const Spot spot = spotOf(prop.place);
        if (!isOpenExit(prop))
            drawing.sprites.push_back(
                Sprite{"haunt/exit_barred", spot, lookOf(prop).size, paint(kUntinted), true}.paintedAt(0));
        drawing.solids.push_back(
            modelAt(spot, {isOpenExit(prop) ? Model::Exit : Model::Bars, colourOf(prop)}));
    }
}

void drawOpenExits(Drawing& drawing, const DrawContext& context) {
    for (const Entity& prop : context.all(Kind::Prop)) {
        if (isOpenExit(prop)) {
            const Spot spot = spotOf(prop.place);
            drawing.sprites.push_back(
                {"glow", spot, 4.6F + 0.5F * context.sway(spot, 3), asLight(colourOf(prop), 0.55F)});
            drawing.sprites.push_back(spriteOf(prop, spot));
        }
    }
}

} // namespace coil
