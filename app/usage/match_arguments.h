#pragma once

#include "app/game/match_options.h"
#include "app/party/address.h"

namespace CLI {
class App;
}

namespace coil {

/// Throws Refusal.
const BotKind& botKindNamed(std::string_view name);

/// Parsing the command line then fills `options`, which must live that long.
void addMatchOptions(CLI::App& command, MatchOptions& options);
/// `--game-speed PERCENT`, for commands about matches that people play.
void addGameSpeedOption(CLI::App& command, MatchOptions& options);
/// `--party [ADDRESS[:PORT]]`
void addPartyOption(CLI::App& command, std::optional<party::Endpoint>& endpoint);

} // namespace coil
