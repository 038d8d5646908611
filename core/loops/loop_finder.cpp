#include "core/loops/loop_finder.h"

namespace coil {

void LoopFinder::forget(const Snake& snake) {
    m_index.forget(snake);
    m_earlier.resize(m_world.snakes().size());
    m_earlier[snake.index].clear();
}

void LoopFinder::forEachClosed(const Snake& snake, const std::function<void(Loop)>& report) {
    std::vector<Contact>& earlier = m_earlier[snake.index];
    const auto goesOn = [&earlier](Contact contact) {
        return std::ranges::any_of(earlier, [contact](Contact old) {
            return old.first <= contact.last + 1 && contact.first <= old.last + 1;
        });
    };
    findContacts(snake);
    m_usable.clear();
    std::ranges::copy_if(m_contacts, std::back_inserter(m_usable), goesOn);
    // Contacts that begin together are taken in turn, or each would be the other's short cut.
    for (const Contact contact : m_contacts) {
        if (goesOn(contact))
            continue;
        if (search(snake, contact))
            report(m_loop);
        m_usable.push_back(contact);
    }
    earlier = m_contacts;
}

/// Newest first. The head touches itself, so its neck is a contact that never ends.
void LoopFinder::findContacts(const Snake& snake) {
    m_touched.clear();
    m_index.forEachNear(snake, m_world.trailOf(snake).head().place, kTouch,
                        [this](Serial serial) { m_touched.push_back(serial); });
    std::ranges::sort(m_touched, std::greater());
    m_contacts.clear();
    for (const Serial serial : m_touched) {
        if (m_contacts.empty() || serial < m_contacts.back().first - 1)
            m_contacts.push_back({serial, serial});
        m_contacts.back().first = serial;
    }
}

bool LoopFinder::search(const Snake& snake, Contact goal) {
    const Trail& trail = m_world.trailOf(snake);
    const Serial tail = trail.tailSerial();
    const int head = trail.size() - 1;
    for (const int node : m_reached)
        m_parents[node] = kUnreached;
    m_parents.resize(std::max<std::size_t>(m_parents.size(), trail.size()), kUnreached);
    m_parents[head] = head;
    m_reached.reserve(m_parents.capacity());
    m_reached.assign(1, head);

    int parent = head;
    const auto reach = [&](Serial serial) {
        if (m_parents[serial - tail] == kUnreached) {
            m_parents[serial - tail] = parent;
            m_reached.push_back(static_cast<int>(serial - tail));
        }
    };
    for (const Contact contact : m_usable)
        for (Serial serial = contact.first; serial <= contact.last; ++serial)
            reach(serial);

    for (std::size_t next = 1; next < m_reached.size(); ++next) {
        parent = m_reached[next];
        const Serial serial = tail + parent;
        if (serial >= goal.first && serial <= goal.last) {
            m_loop.reserve(m_parents.capacity());
            m_loop.assign(1, trail.at(serial).place);
            for (int node = parent; node != head; node = m_parents[node])
                m_loop.push_back(trail.at(tail + m_parents[node]).place);
            return true;
        }
        const Place place = trail.at(serial).place;
        if (m_index.mayTouchAnotherStrand(snake, serial))
            m_index.forEachNear(snake, place, kTouch, reach);
        // A node's own strand holds even where it is buried.
        for (Serial near = std::max(serial - m_world.nodesPerCell(), tail);
             near <= std::min(serial + m_world.nodesPerCell(), trail.headSerial()); ++near)
            if (m_parents[near - tail] == kUnreached &&
                areWithin(m_world.surface(), place, trail.at(near).place, kTouch))
                reach(near);
    }
    return false;
}

} // namespace coil
