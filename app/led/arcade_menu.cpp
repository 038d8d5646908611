#include "app/led/arcade_menu.h"

#include "app/led/captions.h"

#include <filesystem>

namespace coil::led {
namespace {

constexpr Rgb kLevelColour{90, 200, 255};

} // namespace

ArcadeMenu::ArcadeMenu(std::span<const std::string> levels, int current)
    : m_entries{{Action::Resume, "PAUSE"}, {Action::Restart, "RESTART"}} {
    for (int ahead = 1; ahead < std::ssize(levels); ++ahead) {
        const int level = (current + ahead) % static_cast<int>(levels.size());
        m_entries.push_back({Action::ChangeLevel, std::filesystem::path(levels[level]).stem(), level});
    }
    m_entries.insert(m_entries.end(), {{Action::Leave, "LEAVE"}, {Action::ShowScores}});
}

void ArcadeMenu::move(int steps) {
    const int count = static_cast<int>(m_entries.size());
    m_index = (m_index + steps + count) % count;
}

Caption ArcadeMenu::caption(const Scene& scene, const SeatColours& seats) const {
    if (action() == Action::ShowScores)
        return scoreboardOf(scene, seats);
    Caption caption{{{m_entries[m_index].text}}, true};
    if (action() == Action::ChangeLevel)
        caption.lines.front().colour = kLevelColour;
    return caption;
}

} // namespace coil::led
