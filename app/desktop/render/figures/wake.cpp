#include "app/desktop/render/figures/wake.h"

namespace coil {
namespace {

constexpr double kRippleTicks = ticksIn(850);
constexpr int kBlocksPerRipple = 3;
constexpr Rgb kFoam{150, 225, 255};

} // namespace

void Wake::update(const DrawContext& context) {
    std::erase_if(m_ripples, [&context](const Ripple& ripple) {
        return context.isCut || context.indexed.isNew() || context.time < ripple.since ||
               context.time - ripple.since >= kRippleTicks;
    });
    for (const EntityId id : context.indexed.all(Kind::Body)) {
        const Entity& body = context.scene()[id];
        if (!hasShape(body, BodyShape::Ribbon) || body.trail.empty() || body.movedAt == 0 || body.isDying())
            continue;
        const Trail::Serial head = body.trail.headSerial();
        const auto isFresh = [&](const Ripple& ripple) {
            return ripple.body == id && head - ripple.serial < kBlocksPerRipple;
        };
        if (!context.reducesMotion && std::ranges::none_of(m_ripples, isFresh))
            m_ripples.push_back({headSpot(context.surface(), body, context.time), context.time, id, head});
    }
}

void Wake::addTo(Sprites& sprites, const DrawContext& context) const {
    static const SpriteImage image("ripple");
    for (const Ripple& ripple : m_ripples) {
        const auto age = static_cast<float>((context.time - ripple.since) / kRippleTicks);
        const float strength = 0.75F * std::min(8 * age, 1.0F) * (1 - age) * (1 - age);
        for (const float side : {-1.0F, 1.0F}) {
            Spot spot = ripple.spot.offset(0, side * (0.6F + 1.3F * age * (2 - age)));
            spot.angle -= side * 0.42F;
            const std::optional<Place> place = context.surface().shifted(placeOf(spot), 0, 0);
            if (place && !isOpaque(context.scene().tiles()[context.surface().cellAt(*place)]))
                sprites.push_back({image, spot, 1.1F + 0.7F * age, asLight(kFoam, strength)});
        }
    }
}

} // namespace coil
