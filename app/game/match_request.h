#pragma once

#include "app/game/match_options.h"
#include "core/replay/replay.h"
#include "hardware/rig/rig.h"

#include <QString>

namespace coil {

/// A match as a screen, a command line or the menu on LEDs asks for it.
struct MatchRequest {
    /// A level's place in a campaign.
    struct Step {
        QString id;
        bool hasNext = false;
    };

    enum class Recorded : std::uint8_t { Never, IfPlayed, Always };

    Level level;
    MatchOptions options; ///< Without a seed, each match draws its own.
    int people = 1;
    std::optional<bool> in3d; ///< Otherwise as the user left it.
    bool keepsScores = true;
    Recorded recorded = Recorded::IfPlayed;
    std::optional<Step> step;
    QString exitText;            ///< Where leaving the match leads, unless that is home.
    std::optional<Replay> raced; ///< A solo replay to show beside the match.
    std::optional<led::Rig> rig; ///< Cells that it does not light become walls.
};

} // namespace coil
