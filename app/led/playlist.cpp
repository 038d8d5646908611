#include "app/led/playlist.h"

#include "app/game/level_fit.h"
#include "app/storage/level_library.h"
#include "core/modes/modes.h"

#include <ranges>

namespace coil::led {

std::vector<std::string> Playlist::levelsFor(const Rig& rig) {
    std::multimap<std::pair<int, bool>, std::string, std::greater<>> ranked;
    for (const std::string& name : builtInLevelNames()) {
        const Level level = openLevel(name);
        if ((level.surface.faceCount() > 1) == rig.isCube)
            ranked.emplace(std::pair(settingsOf(level).at("seats"), level.surface == rig.surface()), name);
    }
    std::vector<std::string> names;
    std::ranges::copy(std::views::values(ranked), std::back_inserter(names));
    return names;
}

Playlist::Playlist(Rig rig, std::vector<std::string> levels, std::uint64_t seed,
                   LiveMatch::Duration timePerLevel)
    : m_rig(std::move(rig)), m_levels(std::move(levels)), m_seed(seed), m_timePerLevel(timePerLevel) {
    skip();
}

void Playlist::advance(LiveMatch::Duration elapsed) {
    m_match->advance(elapsed);
    m_timeLeft -= elapsed;
    if (m_match->isAtRest() || m_timeLeft.count() <= 0)
        skip();
    else
        m_match->drawOn(m_frame);
}

void Playlist::skip() {
    std::string cause = "it is empty";
    for (std::size_t tried = 0; tried < m_levels.size(); ++tried) {
        const MatchOptions options{.seed = m_seed + m_played};
        const std::string& name = m_levels[m_played++ % m_levels.size()];
        try {
            m_match =
                std::make_unique<LiveMatch>(makeSetupOn(m_rig, openLevel(name), options, 0, Fit::Enlarged));
            m_timeLeft = m_timePerLevel;
            m_match->drawOn(m_frame);
            return;
        } catch (const Refusal& refusal) {
            cause = refusal.what();
        }
    }
    throw Refusal("no level of the playlist can be played: " + cause);
}

} // namespace coil::led
