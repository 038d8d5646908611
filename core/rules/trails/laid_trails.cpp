#include "core/rules/trails/laid_trails.h"

#include "core/surface/free_travel.h"

namespace coil::rules {

const LaidTrails::Disc* LaidTrails::touched(const World& world, const Snake& snake, Place place,
                                            int moves) const {
    const Entity& body = world.scene()[snake.body];
    const int radius = body[Field::Value];
    const Disc* found = nullptr;
    const auto test = [&](const Disc& disc) {
        const int reach = radius + disc.radius;
        // Round a right angle, the way along the trail is up to 1.42 times the distance.
        const Trail::Serial behind = (body.trail.headSerial() + moves - disc.serial - 1) * kDiscSpacing;
        if (!found && (disc.body != snake.body || 2 * behind > Trail::Serial{3} * reach) &&
            areWithin(world.surface(), place, disc.centre, reach))
            found = &disc;
    };
    forEachCellNear(world.surface(), place, radius + m_widest, [&](Cell cell, Vector2 /*way*/) {
        if (cell != kNoCell)
            m_discs.forEach(cell, test);
    });
    return found;
}

void LaidTrails::lay(const World& world, const Snake& snake) {
    const Entity& body = world.scene()[snake.body];
    if (!hasDiscOn(snake.head.cell))
        m_cells.push_back(snake.head.cell);
    m_discs.add(snake.head.cell,
                {body.place, body[Field::Value], snake.seat, snake.body, body.trail.headSerial()});
    m_widest = std::max(m_widest, body[Field::Value]);
}

void LaidTrails::endStretch(World& world, const Snake& snake) {
    const int count = world.lengthOf(snake) - 1;
    if (count == 0 || world.isProtected(snake.body))
        return;
    const Entity& body = world.scene()[snake.body];
    const EntityId stretch = world.spawn(Entity{.kind = Kind::Body}
                                             .with(Field::Figure, Figure::LaidTrail)
                                             .with(Field::Owner, snake.seat + 1)
                                             .with(Field::Team, body[Field::Team])
                                             .with(Field::Value, body[Field::Value])
                                             .with(Field::State, BodyState::Dying));
    world.apply(change::Split{snake.body, stretch, count});
}

void LaidTrails::wipe(World& world) {
    for (EntityId id = 0; id < std::ssize(world.scene().entities()); ++id) {
        const Entity& body = world.scene()[id];
        if (body.figure() == Figure::LaidTrail)
            world.remove(id);
        else if (body.trail.size() > 1 && body.figure() == Figure::Trail && !world.isProtected(id))
            world.apply(change::Trim{id, body.trail.size() - 1});
    }
    for (const Cell cell : m_cells)
        m_discs.clear(cell);
    m_cells.clear();
    m_widest = 0;
}

} // namespace coil::rules
