#include "core/loops/node_index.h"

#include <bit>
#include <utility>

namespace coil {

void NodeIndex::forget(const Snake& snake) {
    if (snake.index < std::ssize(m_chains))
        m_chains[snake.index].nextSerial.reset();
}

const NodeIndex::Chains& NodeIndex::chainsOf(const Snake& snake, const Trail& trail) {
    if (snake.index >= std::ssize(m_chains))
        m_chains.resize(snake.index + 1);
    Chains& chains = m_chains[snake.index];
    if (chains.nextSerial == trail.headSerial() + 1)
        return chains;

    if (trail.size() > std::ssize(chains.older)) {
        chains.newest.resize(m_world.surface().cellCount());
        chains.older.resize(std::bit_ceil(2U * trail.size()));
        chains.nextSerial.reset();
    }
    for (auto serial = std::max(chains.nextSerial.value_or(trail.tailSerial()), trail.tailSerial());
         serial <= trail.headSerial(); ++serial) {
        const Stamp stamp = chains.nextStamp++;
        Stamp& newest = chains.newest[m_world.surface().cellAt(trail.at(serial).place)];
        chains.older[stamp & (chains.older.size() - 1)] = std::exchange(newest, stamp);
    }
    chains.nextSerial = trail.headSerial() + 1;
    return chains;
}

} // namespace coil
