#include "core/level/thing_spec.h"
#include "core/rules/haunt/girls.h"

namespace coil::rules {
namespace {

Entity openLockerOf(const Level& level, const Thing& thing) {
    return Entity{.kind = Kind::Prop, .place = level.surface.placeOf({thing.cell})}.with(Field::Figure,
                                                                                         Figure::OpenLocker);
}

constexpr ThingSpec kOpenLocker{.type = "open-locker",
                                .help = "It stands on a floor cell. A girl hides by stepping into it.",
                                .makeEntity = openLockerOf};
constexpr std::array kHidingThings{&kOpenLocker};

/// She is safe from the start of her step into a locker, and its door shuts when that step ends.
class Hiding : public Rule {
public:
    void onOpen(World& world) override {
        const Level& level = world.setup().level;
        for (const Thing* locker : thingsOf(level, kOpenLocker))
            m_lockers.emplace(locker->cell, world.spawn(openLockerOf(level, *locker)));
    }

    void move(World& world, std::span<Snake* const> due) override {
        for (const Snake* girl : due) {
            if (!m_lockers.contains(girl->head.cell))
                world.set(girl->body, Field::HiddenAt, 0);
            else if (world.scene()[girl->body][Field::HiddenAt] == 0)
                world.set(girl->body, Field::HiddenAt, girl->due / kInstantsPerTick + 1);
        }
    }

    void onTick(World& world) override {
        std::vector<EntityId> taken;
        for (const Snake& girl : world.snakes()) {
            const Tick hiddenAt = girl.alive ? world.scene()[girl.body][Field::HiddenAt] : 0;
            const auto locker = m_lockers.find(girl.head.cell);
            if (hiddenAt == 0 || world.tick() < hiddenAt || locker == m_lockers.end())
                continue;
            const EntityId id = taken.emplace_back(locker->second);
            if (world.scene()[id].figure() == Figure::OpenLocker)
                world.cue(Cue::Hid, girl.seat, 0, world.scene()[id].place);
            world.set(id, Field::Figure, Figure::ShutLocker);
        }
        for (const EntityId id : m_taken)
            if (std::ranges::count(taken, id) == 0)
                world.set(id, Field::Figure, Figure::OpenLocker);
        m_taken = std::move(taken);
    }

private:
    std::map<Cell, EntityId> m_lockers;
    std::vector<EntityId> m_taken; ///< The lockers that are shut.
};

} // namespace

extern const RuleSpec kHiding{.name = "hiding",
                              .help = "Monsters neither see nor touch a girl who is in an open locker.",
                              .make = makeRule<Hiding>,
                              .needs = &kGirls,
                              .things = kHidingThings};

} // namespace coil::rules
