#include "core/match/world.h"
#include "core/scene/memory.h"
#include "core/search/sight.h"

namespace coil::rules {
namespace {

constexpr Setting kLight{.name = "light",
                         .unit = "cells",
                         .max = kMostLight,
                         .standard = 7,
                         .help = "How far each player's light reaches. With 0 nothing is dark."};
constexpr std::array kDarknessSettings{&kLight};

class Darkness : public Rule {
public:
    explicit Darkness(const RuleContext& context) : m_range(context[kLight]) {}

    void onOpen(World& world) override {
        world.set(kStage, Field::Light, m_range);
        m_patches = MemoryPatches(world.surface());
        m_memories.assign(m_patches.count(), kNoEntity);
        m_hasShoneFrom.assign(world.surface().cellCount(), false);
    }

    void onRound(World& world) override { onTick(world); }
    void onTileChanged(World& /*world*/, Cell /*cell*/) override {
        std::fill(m_hasShoneFrom.begin(), m_hasShoneFrom.end(), false);
    }

    void onTick(World& world) override {
        for (const Snake& snake : world.snakes())
            if (m_range > 0 && snake.alive && snake.seat != kNoSeat && !m_hasShoneFrom[snake.head.cell])
                remember(world, snake.head.cell);
    }

    void onFinish(World& world) override {
        if (world.outcome() == Outcome::Won)
            world.set(kStage, Field::Light, 0);
    }

private:
    void remember(World& world, Cell lamp) {
        m_hasShoneFrom[lamp] = true;
        listLit({world.surface(), world.scene().tiles()}, lamp, m_range, m_lit);
        m_slots.clear();
        for (const SeenCell& glimpse : m_lit) {
            const MemoryPatches::Slot slot = m_patches.slotOf(glimpse.cell);
            if (const auto same = std::ranges::find(m_slots, slot.patch, &MemoryPatches::Slot::patch);
                same != m_slots.end())
                same->bit |= slot.bit;
            else
                m_slots.push_back(slot);
        }
        for (const auto& [patch, bits] : m_slots) {
            EntityId& memory = m_memories[patch];
            if (memory == kNoEntity)
                memory = world.spawn(Kind::Memory, world.surface().placeOf({m_patches.cellOf(patch, 0)}));
            world.set(memory, Field::Value, world.scene()[memory][Field::Value] | bits);
        }
    }

    int m_range;
    MemoryPatches m_patches;
    std::vector<EntityId> m_memories; ///< By patch.
    std::vector<bool> m_hasShoneFrom; ///< By cell, since the tiles last changed.
    std::vector<SeenCell> m_lit;
    std::vector<MemoryPatches::Slot> m_slots; ///< One for each patch, so that each is set once.
};

void declareDarkness(const Level& level, const SettingValues& settings, Terms& terms) {
    if (std::ranges::count(level.extraRules, "darkness") > 0 && valueOf(kLight, settings) > 0)
        terms.ask(Phrase("Rules", "You see only what your light reaches."));
}

} // namespace

extern const RuleSpec kDarkness{
    .name = "darkness",
    .help = "Players see what their light reaches. Walls cast shadows, and what was lit stays dimly mapped.",
    .settings = kDarknessSettings,
    .make = makeRule<Darkness>,
    .declare = declareDarkness};

} // namespace coil::rules
