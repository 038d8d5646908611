#include "core/rules/blaze/villager_list.h"

namespace coil::rules {

void VillagerList::add(Place door, Place home) {
    const Entity model = Entity{.kind = Kind::Actor, .place = door}.with(Field::Figure, Figure::Villager);
    m_villagers.push_back({m_world.spawn(model), home});
}

void VillagerList::send(EntityId villager, VillagerState state, Place start, int speed, Tick duration) {
    m_world.apply(change::Move{villager, start});
    m_world.set(villager, Field::State, state);
    m_world.set(villager, Field::Speed, speed);
    m_world.set(villager, Field::Since, m_world.tick());
    m_world.set(villager, Field::Until, m_world.tick() + duration);
}

void VillagerList::kill(EntityId villager, int seat) {
    m_world.cue(Cue::VillagerFell, seat, 0, placeOf(villager));
    m_world.remove(villager);
    m_villagers.erase(std::ranges::find(m_villagers, villager, &Villager::id));
}

const Snake* nearestSerpent(const World& world, Place place, int reach) {
    const Snake* nearest = nullptr;
    for (int seat = 0; seat < world.seatCount(); ++seat) {
        const Snake* serpent = world.snakeOf(seat);
        if (!serpent || serpent->waiting)
            continue;
        if (const Place head = world.scene()[serpent->body].place;
            areWithin(world.surface(), place, head, reach)) {
            nearest = serpent;
            reach = lengthOf(wayBetween(world.surface(), place, head));
        }
    }
    return nearest;
}

} // namespace coil::rules
