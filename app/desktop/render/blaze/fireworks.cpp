#include "app/desktop/render/blaze/fireworks.h"

namespace coil {
namespace {

constexpr Rgb kEmber{255, 150, 36};
constexpr Rgb kGold{255, 226, 120};
constexpr Rgb kCharcoal{48, 32, 30};
constexpr Rgb kIvory{255, 246, 224};
constexpr Rgb kWitchfire{190, 130, 255};

/// Seconds until the fire that is to blame, if any, is seen at a place.
float delayAt(const Scene& scene, const Fires& fires, Place place) {
    constexpr Tick kLongestFrame = ticksIn(125);
    const Tick scorchedAt = scene.scorchedAt(scene.surface().cellAt(place));
    if (scene.tick() - scorchedAt > kLongestFrame)
        return 0;
    return static_cast<float>(std::max(fires.arrival(scene, place, scorchedAt) - scene.tick(), 0)) /
           kTicksPerSecond;
}

} // namespace

void playFireworks(Particles& particles, const Scene& scene, const Fires& fires,
                   const change::Effect& effect) {
    static const Glyph shard("blaze/shard");
    static const Glyph puff("blaze/puff");
    static const Glyph spark("spark");

    const Spot spot = spotOf(effect.place);
    const float delay = delayAt(scene, fires, effect.place);
    const auto scatter = [&](Glyph glyph, Rgb colour, int count, float speed, float size) {
        particles.scatter({glyph, spot, size, paint(colour)}, count, speed, delay);
    };
    switch (effect.cue) {
    case Cue::Summoned:
        particles.ripple(spot, paint(kWitchfire), 9);
        scatter(spark, kEmber, 24, 20, 0.9F);
        break;
    case Cue::LoopClosed:
        scatter(spark, kGold, 14 + 2 * std::clamp(effect.value, 0, 12), 26, 1);
        if (effect.value > 0)
            particles.ripple(spot, shine(kGold), 9 + std::min(effect.value, 9));
        if (effect.value > 1)
            particles.raiseNumber(spot, effect.value, kUntinted, 3 + 0.25F * std::min(effect.value, 24));
        break;
    case Cue::Razed:
        scatter(shard, kCharcoal, 6, 26, 1.2F);
        scatter(spark, kGold, 6, 34, 1);
        break;
    case Cue::VillagerFell:
        scatter(puff, kUntinted, 3, 4, 1.8F);
        scatter(spark, kEmber, 3, 10, 0.6F);
        break;
    case Cue::Shattered: scatter(shard, kIceColour, 6, 8, 0.6F); break;
    case Cue::Parried:
        particles.ripple(spot, paint(kGold), 4);
        scatter(spark, kGold, 10, 14, 0.7F);
        break;
    case Cue::TailBroke:
        particles.ripple(spot, paint(kIceColour), 7);
        scatter(shard, kIceColour, 8, 14, 0.8F);
        scatter(shard, kIvory, 10, 10, 0.8F);
        break;
    case Cue::TailRegained:
        particles.ripple(spot, paint(kEmber), 7);
        particles.raiseNumber(spot, effect.value, kGold, 2.2F);
        break;
    case Cue::Frozen:
        particles.ripple(spot, paint(kIceColour), 10);
        scatter(shard, kIceColour, 22, 18, 1);
        break;
    case Cue::AbilityUsed: scatter(spark, kEmber, 14, 16, 0.8F); break;
    case Cue::Refused: scatter(puff, kCharcoal, 4, 4, 1.2F); break;
    default: break;
    }
}

} // namespace coil
