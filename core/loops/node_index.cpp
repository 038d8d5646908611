#include "core/loops/node_index.h"

#include <bit>
#include <utility>

namespace coil {

void NodeIndex::forget(const Snake& snake) {
    if (snake.index < std::ssize(m_chains))
        m_chains[snake.index].nextSerial.reset();
}

void NodeIndex::catchUp(const Snake& snake, const Trail& trail) {
    m_chains.resize(m_world.snakes().size());
    Chains& chains = m_chains[snake.index];
    chains.newest.resize(m_world.surface().cellCount());
    if (const std::size_t size = chains.links.size(); trail.size() > std::ssize(chains.links)) {
        // A larger ring that repeats the old one holds each link where its stamp now points.
        chains.links.resize(std::bit_ceil(static_cast<std::size_t>(trail.size())));
        for (std::size_t index = size; size > 0 && index < chains.links.size(); ++index)
            chains.links[index] = chains.links[index - size];
    }
    chains.nextSerial = std::max(chains.nextSerial.value_or(trail.tailSerial()), trail.tailSerial());
    while (chains.nextSerial <= trail.headSerial())
        enterNext(chains, trail);
}

void NodeIndex::enterNext(Chains& chains, const Trail& trail) const {
    const Serial serial = *chains.nextSerial;
    const Place place = trail.at(serial).place;
    bool isCrowded = false;
    scan(chains, trail, place, kTouch, [&](Serial touched) {
        if (touched < serial - m_world.nodesPerCell())
            isCrowded = chains.linkOf(chains.stampOf(touched)).isCrowded = true;
    });
    const Stamp stamp = chains.nextStamp++;
    chains.linkOf(stamp) = {std::exchange(chains.newest[m_world.surface().cellAt(place)], stamp), isCrowded};
    ++*chains.nextSerial;
}

} // namespace coil
