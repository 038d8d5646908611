#pragma once

#include "app/cli/commands.h"
#include "app/led/shelf.h"
#include "app/party/address.h"

namespace coil::cli {

/// What every command that lights LEDs takes. What is left out is as the rig has it.
struct LedOptions {
    std::string destination;
    std::string rig; ///< A preset's name, or a file.
    std::vector<std::string> inputs;
    std::optional<int> brightness;
    std::optional<double> gamma;
    std::optional<double> budgetAmps;
    std::optional<int> fps;
    std::optional<Tick> ticks;
    bool json = false;
};

struct LedPlayRequest {
    std::string source; ///< A level or a replay.
    LedOptions led;
    MatchOptions match;
    bool enlarges = false;
    bool loops = false;
    std::optional<party::Endpoint> party;
    std::optional<Tick> idleTicks;
    std::vector<led::Interlude> interludes{led::Interlude::Bots};
    std::optional<led::Night> night;
    int nightBrightness = led::Dimmer::kUsualNightBrightness;
};
ExitStatus run(const LedPlayRequest& request);

struct LedTestRequest {
    LedOptions led;
    std::string pattern; ///< Empty for one after another.
};
ExitStatus run(const LedTestRequest& request);

struct LedShowRequest {
    std::string picture;
    LedOptions led;
};
ExitStatus run(const LedShowRequest& request);

struct LedCalibrateRequest {
    std::string output;
    LedOptions led;
};
ExitStatus run(const LedCalibrateRequest& request);

struct LedListRequest {};
ExitStatus run(const LedListRequest& request);

} // namespace coil::cli
