#pragma once

#include "core/surface/geometry.h"

#include <vector>

namespace coil {

/// A short list of values for each cell, newest first. All share one pool, whose links are used again.
template <class Value>
class CellLists {
public:
    explicit CellLists(int cellCount = 0) : m_first(cellCount, kNoLink) {}

    /// Null when the cell has none.
    const Value* newest(Cell cell) const {
        return m_first[cell] == kNoLink ? nullptr : &m_links[m_first[cell]].value;
    }

    template <class Visit>
    void forEach(Cell cell, Visit visit) const {
        for (int link = m_first[cell]; link != kNoLink; link = m_links[link].next)
            visit(m_links[link].value);
    }

    void add(Cell cell, Value value) {
        if (m_spare == kNoLink) {
            m_spare = static_cast<int>(m_links.size());
            m_links.push_back({value, kNoLink});
        }
        const int link = m_spare;
        m_spare = m_links[link].next;
        m_links[link] = {value, m_first[cell]};
        m_first[cell] = link;
    }

    /// The value must be there.
    void remove(Cell cell, Value value) {
        int* slot = &m_first[cell];
        while (m_links[*slot].value != value)
            slot = &m_links[*slot].next;
        const int link = *slot;
        *slot = m_links[link].next;
        m_links[link].next = m_spare;
        m_spare = link;
    }

    void clear(Cell cell) {
        while (m_first[cell] != kNoLink)
            remove(cell, m_links[m_first[cell]].value);
    }

private:
    struct Link {
        [[no_unique_address]] Value value;
        int next;
    };
    static constexpr int kNoLink = -1;

    std::vector<int> m_first;
    std::vector<Link> m_links;
    int m_spare = kNoLink;
};

} // namespace coil
