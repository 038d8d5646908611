#include "app/game/recent_past.h"

namespace coil {

void RecentPast::follow(const Match& match) {
    std::vector<Change> spare;
    if (std::ssize(m_recent.ticks) == kTicksPerSecond) {
        spare = std::move(m_recent.ticks.front());
        m_recent.ticks.pop_front();
        for (const Change& change : spare)
            m_recent.start.apply(change);
    }
    spare.assign(match.changes().begin(), match.changes().end());
    m_recent.ticks.push_back(std::move(spare));

    for (const Change& change : match.changes()) {
        const auto* effect = std::get_if<change::Effect>(&change);
        if (effect && effect->cue == Cue::Died && effect->seat != kNoSeat &&
            match.world().controlOf(effect->seat) != Control::Bot) {
            m_lastDeath = m_recent;
            m_victim = effect->seat;
        }
    }
}

} // namespace coil
