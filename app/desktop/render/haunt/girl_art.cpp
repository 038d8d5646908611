#include "app/desktop/render/haunt/girl_art.h"

#include <numbers>

namespace coil {

void addGirl(Sprites& sprites, const Scene& scene, const Entity& girl, const Moment& moment) {
    static const Glyph shadow("haunt/shadow");
    static const Glyph boot("haunt/girl_boot");
    static const Glyph coat("haunt/girl_coat");
    static const Glyph head("haunt/girl_head");
    static const Glyph face("haunt/girl_face");
    static const Glyph frightenedFace("haunt/girl_fright");
    static const Glyph lantern("haunt/lantern");
    static const Glyph glow("glow");
    constexpr float kSize = 1.6F;
    constexpr float kLift = -0.2F; // so that her feet are on her cell
    constexpr QVector2D kHand(0.38F, 0.16F);

    const Spot spot = headSpot(scene.surface(), girl, moment.time);
    const auto stride = static_cast<float>(std::sin(std::numbers::pi * reachOf(girl, moment.time).head));
    const float bob = kLift - 0.05F * std::abs(stride) + 0.012F * moment.sway(spot, 2.4F);
    const auto add = [&](Glyph glyph, float ahead, QVector2D nudge, Tint tint = paint(kUntinted)) {
        sprites.push_back({glyph, spot.offset(ahead, 0).turnedTo(0.07F * stride), kSize, tint, true, nudge});
    };

    add(shadow, 0, {0, kLift});
    add(boot, 0.1F * stride, {-0.11F, kLift});
    add(boot, -0.1F * stride, {0.11F, kLift});
    add(coat, 0, {0, bob}, paint(litColour(girl, scene.tick())));
    add(head, 0, {0, bob});
    add(girl.isDying() ? frightenedFace : face, 0.065F, {0, bob});

    const Spot hand = spot.offset(0.1F, 0).turnedTo(0.15F * stride);
    sprites.push_back({lantern, hand, 0.62F, paint(kUntinted), true, kHand});
    sprites.push_back({glow, hand, 1.5F, shine({255, 200, 110}, 0.45F), true, kHand});
}

} // namespace coil
