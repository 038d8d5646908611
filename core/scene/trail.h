#pragma once

#include "core/surface/geometry.h"

#include <vector>

namespace coil {

/// One sample of a body. Its angle is the direction in which the head arrived there.
struct Node {
    Place place;
    bool fed = false;    ///< The head ate here, so the body bulges until the tail has passed.
    bool warped = false; ///< The node behind is not adjacent, as when the head arrived through a warp.

    bool operator==(const Node&) const = default;
};

/// A body's nodes in a ring buffer: added at the head, dropped at the tail, never moved.
/// Each node keeps its serial, which counts up from tail to head, for as long as it exists.
class Trail {
public:
    using Serial = std::int64_t;

    bool empty() const { return m_tail == m_end; }
    int size() const { return static_cast<int>(m_end - m_tail); }
    Serial tailSerial() const { return m_tail; }
    Serial headSerial() const { return m_end - 1; }

    const Node& at(Serial serial) const { return m_ring[serial & (m_ring.size() - 1)]; }
    const Node& head() const { return at(headSerial()); }
    const Node& tail() const { return at(m_tail); }

    void extend(const Node& node) {
        if (size() == std::ssize(m_ring)) [[unlikely]]
            reserve(size() + 1);
        m_ring[m_end++ & (m_ring.size() - 1)] = node;
    }
    void trim(int count) {
        m_tail += count;
        // A long body's tail was written so long ago that it has left the processor's cache.
        __builtin_prefetch(&at(m_tail + kPrefetchedNodes));
    }
    /// Empties the trail and keeps its memory.
    void clear(Serial nextSerial = 0) { m_tail = m_end = nextSerial; }

    /// Moves the last `count` nodes onto the head of another trail.
    void splitInto(Trail& other, int count);
    /// Puts all of another trail's nodes behind this tail.
    void join(const Trail& other);

    bool operator==(const Trail& other) const;

private:
    static constexpr int kPrefetchedNodes = 8;

    void reserve(int count);

    std::vector<Node> m_ring; ///< Empty, or a power of two long.
    Serial m_tail = 0;
    Serial m_end = 0;
};

} // namespace coil
