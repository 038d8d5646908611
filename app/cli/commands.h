#pragma once

#include "app/formats/formats.h"
#include "app/game/match_options.h"
#include "core/edit/bot_trial.h"
#include "core/scene/time.h"

#include <stdexcept>

// The commands of coilctl, each in a file of its own. Only main.cpp knows the command line.
// Results go to standard output and messages to standard error. Input that is refused throws Refusal.

namespace coil::cli {

enum ExitStatus : std::uint8_t { Done, Refused, WrongUsage };

/// Arguments that are each valid, but do not go together.
class UsageError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

struct SimRequest {
    std::string level;
    MatchOptions match;
    std::optional<Tick> ticks;
    int games = 1;
    std::optional<std::string> record; ///< A replay file.
    bool json = false;
};
ExitStatus run(const SimRequest& request);

struct LevelListRequest {
    bool json = false;
};
ExitStatus run(const LevelListRequest& request);

struct LevelCheckRequest {
    std::vector<std::string> levels;
    bool json = false;
};
ExitStatus run(const LevelCheckRequest& request);

struct LevelTestRequest {
    std::string level;
    TrialPlan plan;
    bool json = false;
};
ExitStatus run(const LevelTestRequest& request);

struct LevelConvertRequest {
    std::string input;
    std::string output;
    ImportOptions options;
};
ExitStatus run(const LevelConvertRequest& request);

struct LevelRenderRequest {
    std::string level;
    std::string output;
    MatchOptions match;
};
ExitStatus run(const LevelRenderRequest& request);

struct LevelPathRequest {
    std::string level;
    std::string queries;
    bool json = false;
};
ExitStatus run(const LevelPathRequest& request);

struct PackMakeRequest {
    std::string campaign;
    std::string output;
};
ExitStatus run(const PackMakeRequest& request);

struct PackInstallRequest {
    std::string file;
    bool json = false;
};
ExitStatus run(const PackInstallRequest& request);

struct PackListRequest {
    bool json = false;
};
ExitStatus run(const PackListRequest& request);

struct PackRemoveRequest {
    std::string name;
};
ExitStatus run(const PackRemoveRequest& request);

struct ReplayInfoRequest {
    std::string file;
    bool json = false;
};
ExitStatus run(const ReplayInfoRequest& request);

struct ReplayEventsRequest {
    std::string file;
    bool json = false;
};
ExitStatus run(const ReplayEventsRequest& request);

struct ReplayVerifyRequest {
    std::string file;
};
ExitStatus run(const ReplayVerifyRequest& request);

struct ReplayExportRequest {
    std::string file;
    std::string output;
    std::optional<Tick> from; ///< Both count from the start of the replay.
    std::optional<Tick> to;
    int framesPerSecond = 30;
    bool lights = false;
};
ExitStatus run(const ReplayExportRequest& request);

struct ScoresRequest {
    std::string level;
    MatchOptions match;
    bool json = false;
};
ExitStatus run(const ScoresRequest& request);

struct TwistsRequest {
    bool json = false;
};
ExitStatus run(const TwistsRequest& request);

struct RulesRequest {};
ExitStatus run(const RulesRequest& request);

} // namespace coil::cli
