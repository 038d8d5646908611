#include "core/scene/trail.h"

#include <algorithm>
#include <bit>

namespace coil {

void Trail::splitInto(Trail& other, int count) {
    other.reserve(other.size() + count);
    for (int moved = 0; moved < count; ++moved)
        other.extend(at(m_tail++));
}

void Trail::join(const Trail& other) {
    reserve(size() + other.size());
    if (!empty() && !other.empty())
        m_ring[m_tail & (m_ring.size() - 1)].warped = true;
    for (Serial serial = other.headSerial(); serial >= other.m_tail; --serial)
        m_ring[--m_tail & (m_ring.size() - 1)] = other.at(serial);
}

bool Trail::operator==(const Trail& other) const {
    if (m_tail != other.m_tail || m_end != other.m_end)
        return false;
    for (Serial serial = m_tail; serial < m_end; ++serial)
        if (at(serial) != other.at(serial))
            return false;
    return true;
}

void Trail::reserve(int count) {
    if (count <= std::ssize(m_ring))
        return;
    std::vector<Node> ring(std::bit_ceil(std::max<std::size_t>(64, count)));
    for (Serial serial = m_tail; serial < m_end; ++serial)
        ring[serial & (ring.size() - 1)] = at(serial);
    m_ring = std::move(ring);
}

} // namespace coil
