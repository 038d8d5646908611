#pragma once

#include "core/match/world.h"

namespace coil::rules {

inline constexpr std::uint8_t kChargeButton = kFirstButton;
inline constexpr std::uint8_t kParryButton = kSecondButton;

/// Flame Parry and Charge: their buttons, costs and cooldowns.
extern const RuleSpec kAbilities;

/// Each seat's abilities, for the rules that they take effect in and for bots. It is a part of the World.
class AbilityStates {
public:
    explicit AbilityStates(const World& world) : m_world(world) {}

    /// Null unless the seat has it. An ability is named by its Figure.
    const Entity* find(int seat, Figure ability) const;
    bool isActive(const Snake& serpent, Figure ability) const;
    /// It has cooled down, and can be paid for.
    bool isReady(const Snake& serpent, Figure ability) const;
    /// A serpent's speed, in percent of what it would be without a charge.
    int rushOf(const Snake& serpent) const { return isActive(serpent, Figure::Charge) ? m_rush : 100; }

private:
    friend class Abilities;

    EntityId idOf(int seat, Figure ability) const { return m_ids[seat][ability == Figure::Charge]; }

    const World& m_world;
    std::vector<std::array<EntityId, 2>> m_ids; ///< By seat: the parry, and the charge.
    int m_rush = 100;
};

} // namespace coil::rules
