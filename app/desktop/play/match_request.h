#pragma once

#include "app/common/match_options.h"

namespace coil {

/// A match as the home screen or the command line asks for it.
struct MatchRequest {
    Level level;
    MatchOptions options; ///< Without a seed, each match draws its own.
    int people = 1;
    std::optional<bool> in3d; ///< Otherwise as the user left it.
    bool keepsScores = true;
};

} // namespace coil
