#pragma once

#include "app/game/match_request.h"
#include "app/party/address.h"

#include <variant>

namespace coil {

/// What `coil` was asked to do.
struct LaunchOptions {
    std::string level;     ///< Or a replay. Empty for the home screen.
    bool mustPlay = false; ///< A level that is refused ends the program, and is not just reported at home.
    std::string edited;    ///< To open in the Editor.
    MatchOptions match;
    std::optional<View> view;
    std::optional<party::Endpoint> party;
    std::optional<bool> highQuality;
    bool watch = false;
    bool record = false;
    double benchmarkSeconds = 0;
    std::string screenshot;
};

/// Returns an exit status instead when it has printed help or a usage error.
std::variant<LaunchOptions, int> parseLaunchOptions(int argc, char** argv);

} // namespace coil
