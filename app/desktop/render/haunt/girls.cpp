#include "app/desktop/render/figures/crowding.h"
#include "app/desktop/render/layers.h"

#include <numbers>

namespace coil {
namespace {

/// She stands upright with her lantern, and looks where she is going.
void addGirl(Sprites& sprites, const Entity& girl, const DrawContext& context) {
    constexpr float kLift = -0.2F; // so that her feet are on her cell
    constexpr QVector2D kHand(0.38F, 0.16F);

    const FigureLook& look = lookOf(girl);
    const Crowding crowding = crowdingOf(girl, context);
    Spot spot = headSpot(context.surface(), girl, context.time);
    spot.at += crowding.shift;
    const auto stride = static_cast<float>(std::sin(std::numbers::pi * extentOf(girl, context.time).head));
    const float bob = kLift - 0.05F * std::abs(stride) + 0.012F * context.sway(spot, 2.4F);
    const auto add = [&](SpriteImage image, float ahead, QVector2D nudge, Tint tint = paint(kUntinted)) {
        sprites.push_back({image, spot.offset(ahead, 0).turnedTo(0.07F * stride), look.size * crowding.scale,
                           tint, true, nudge * crowding.scale});
    };

    const std::size_t first = sprites.size();
    add("haunt/shadow", 0, {0, kLift});
    add("haunt/girl_boot", 0.1F * stride, {-0.11F, kLift});
    add("haunt/girl_boot", -0.1F * stride, {0.11F, kLift});
    add(look.sprite, 0, {0, bob}, paint(context.litColourOf(girl)));
    add("haunt/girl_head", 0, {0, bob});
    add(look.eyesWhen(girl.isDying()), 0.065F, {0, bob});

    const Spot hand = spot.offset(0.1F, 0).turnedTo(0.15F * stride);
    sprites.push_back(
        {"haunt/lantern", hand, 0.62F * crowding.scale, paint(kUntinted), true, kHand * crowding.scale});
    sprites.push_back({"glow", hand, 1.5F * crowding.scale, asLight({255, 200, 110}, 0.45F * crowding.scale),
                       true, kHand * crowding.scale});
    standFor(sprites, first,
             {look.model, context.litColourOf(girl), crowding.scale, spot.angle + 0.15F * stride, 1, 1,
              Solid::GivesWay::ByShrinking},
             0.07F * std::abs(stride));
}

} // namespace

void drawGirls(Drawing& drawing, const DrawContext& context) {
    constexpr int kBeyondTheLight = 4; // cells
    constexpr int kWithLightsOn = 32;
    const Lighting& lighting = context.frame.lighting();
    context.forEachHead([&](const Entity& girl) {
        if (girl.figure() != Figure::Girl)
            return;
        if (girl[Field::HiddenAt] == 0 || context.scene().tick() < girl[Field::HiddenAt])
            addGirl(drawing.sprites, girl, context);
        if (girl.seat() != kNoSeat && !girl.isDying())
            drawing.spans[girl.seat()] =
                lighting.isDark() ? 2 * std::max(lighting.range(), 5) + kBeyondTheLight : kWithLightsOn;
    });
}

} // namespace coil
