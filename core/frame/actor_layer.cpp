#include "core/frame/layers.h"
#include "core/scene/actor.h"

namespace coil {

void ActorLayer::update(const PixelContext& context, std::vector<Cell>& changed) {
    const Scene& scene = context.scene;
    const Surface& surface = scene.surface();
    if (context.indexed.isNew())
        m_actors.clear();
    m_decals.clear();
    for (const EntityId id : context.indexed.all(Kind::Actor)) {
        const Entity& actor = scene[id];
        const Cell cell = surface.cellAt(placeAt(surface, actor, scene.tick() * kInstantsPerTick));
        const auto led = lookOf(actor).led;
        m_decals.push_back({.centre = surface.placeOf({cell}),
                            .middle = led ? led(actor, scene.tick()) : colourOf(actor, context.seats)});
    }
    // Actors come in no fixed order, and which of two on a cell shows must not depend on it.
    std::ranges::sort(m_decals, {}, [](const Decal& decal) {
        return decal.middle.red << 16 | decal.middle.green << 8 | decal.middle.blue;
    });
    m_actors.show(surface, m_decals, changed);
}

bool ActorLayer::draw(const PixelContext& context, Cell cell, const TopMark& /*mark*/, Rgb& pixel) const {
    return m_actors.draw(cell, pixel) && context.lighting.isKnown(cell);
}

} // namespace coil
