#pragma once

#include "app/game/match_options.h"
#include "core/level/campaign.h"
#include "core/replay/replay.h"
#include "hardware/rig/rig.h"

#include <QString>

namespace coil {

/// How the window shows a match. Only a torus can be a doughnut.
enum class View : std::uint8_t { Flat, Solid, Chase, Doughnut };

/// A match as a screen, a command line or the menu on LEDs asks for it.
struct MatchRequest {
    /// A level's place in a campaign.
    struct Step {
        QString id; ///< Progress is kept under it. Empty while the campaign is tried out in the Editor.
        bool hasNext = false;
        QString campaign; ///< Its name.
        int number = 1;   ///< From 1 to `count`.
        int count = 1;
        std::string source; ///< For openLevel().
        QString text;       ///< To be shown before the match.
        QString ending;     ///< To be shown once the last level is cleared.

        static Step of(const Campaign& whole, int index, QString progressId, std::string levelSource) {
            const auto size = static_cast<int>(whole.steps.size());
            return {.id = std::move(progressId),
                    .hasNext = index + 1 < size,
                    .campaign = QString::fromStdString(whole.name),
                    .number = index + 1,
                    .count = size,
                    .source = std::move(levelSource),
                    .text = QString::fromStdString(whole.steps[index].text),
                    .ending = QString::fromStdString(whole.ending)};
        }
    };

    enum class Recorded : std::uint8_t { Never, IfPlayed, Always };

    Level level;
    MatchOptions options; ///< Without a seed, each match draws its own.
    int people = 1;
    std::optional<View> view;           ///< Otherwise as the user left it.
    bool isFromLobby = false;           ///< They are the first in the Game's lobby, whose bots play too.
    bool isCup = false;                 ///< It is the next match of the Game's cup, which chooses the level.
    std::array<int, kMaxSeats> teams{}; ///< By seat. The Game takes them from its lobby.
    bool keepsScores = true;
    Recorded recorded = Recorded::IfPlayed;
    std::optional<Step> step;
    QString exitText; ///< Where leaving the match leads, unless that is home.
    MatchOrigin origin = MatchOrigin::Ordinary;
    std::optional<Replay> raced; ///< A solo replay to show beside the match.
    std::optional<led::Rig> rig; ///< Cells that it does not light become walls.

    /// For a level as openLevel() names it. A daily level gets its date and its seed. Throws Refusal.
    static MatchRequest of(const std::string& source, MatchOptions options);
    /// Draws a seed if there is none. Throws Refusal.
    Setup setup() const;
    /// One person plays a daily level just as it is offered.
    bool isPlainDaily() const;
};

} // namespace coil
