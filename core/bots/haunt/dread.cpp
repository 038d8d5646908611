#include "core/bots/haunt/dread.h"

#include "core/search/distance.h"

namespace coil {
namespace {

// In steps.
constexpr int kHuntingRange = 10;
/// A monster further off than this will have moved before she gets there.
constexpr int kConcern = 14;

} // namespace

Dread::Dread(const World& world) : m_world(world), m_ticks(world.surface().cellCount(), kNone) {}

void Dread::assess(const Lookout& lookout, Cell girl, int berth, Ripple& ripple) {
    for (const Cell cell : m_feared)
        m_ticks[cell] = kNone;
    m_feared.clear();
    for (const Threat& threat : lookout.threats()) {
        if (stepsBetween(m_world.surface(), girl, threat.cell) > kConcern)
            continue;
        const int range = threat.isHunting ? kHuntingRange : berth;
        const Tick wait = std::max(threat.nextStep - m_world.tick(), 0);
        const auto mayWalk = [&](Cell cell, int steps) {
            return steps <= range && (!lookout.isKnown(cell) || m_world.board().terrain().isFloor(cell));
        };
        ripple.spread(threat.cell, mayWalk, [&](Cell cell) {
            const Tick ticks = cell == threat.cell ? -1 : wait + (ripple.stepsTo(cell) - 1) * threat.period;
            m_ticks[m_feared.emplace_back(cell)] = std::min(m_ticks[cell], ticks);
            return false;
        });
    }
}

} // namespace coil
