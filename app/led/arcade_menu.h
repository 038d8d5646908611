#pragma once

#include "app/led/caption_overlay.h"

namespace coil::led {

/// What a paused Arcade offers: a ring of entries, of which the LEDs show one.
class ArcadeMenu {
public:
    enum class Action : std::uint8_t { Resume, ShowScores, Restart, ChangeLevel, Leave };

    /// `levels` are names or paths. Those after `current` come first.
    ArcadeMenu(std::span<const std::string> levels, int current);

    /// 1 is the next entry and -1 the one before.
    void move(int steps);

    Action action() const { return m_entries[m_index].action; }
    /// For ChangeLevel: an index into the levels.
    int level() const { return m_entries[m_index].level; }
    Caption caption(const Scene& scene, const SeatColours& seats) const;

private:
    struct Entry {
        Action action;
        std::string text;
        int level = 0;
    };

    std::vector<Entry> m_entries;
    int m_index = 0;
};

} // namespace coil::led
