#pragma once

#include "core/match/world.h"
#include "core/rules/terrain/gate_things.h"

namespace coil::rules {

extern const RuleSpec kGates;

/// A match's gates, plates and switches, as a World::part().
class Gates {
public:
    explicit Gates(const World& world);

    std::span<const Fixture> gates() const { return m_gates; }
    /// Plates and switches.
    std::span<const Fixture> triggers() const { return m_triggers; }
    /// Null for a cell without one.
    const Fixture* gateAt(Cell cell) const { return find(m_gates, cell); }
    const Fixture* triggerAt(Cell cell) const { return find(m_triggers, cell); }
    /// No start reaches the cell while the gates stand as they did at first.
    bool isShutIn(Cell cell) const { return !m_isOutside[cell]; }

    ColourSet thrown = 0; ///< The colours whose switches have been entered an odd number of times.

private:
    static const Fixture* find(std::span<const Fixture> fixtures, Cell cell);

    std::vector<Fixture> m_gates;    ///< Sorted by cell.
    std::vector<Fixture> m_triggers; ///< Likewise.
    std::vector<bool> m_isOutside;
};

} // namespace coil::rules
