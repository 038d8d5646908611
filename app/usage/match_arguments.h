#pragma once

#include "app/game/match_options.h"

namespace CLI {
class App;
}

namespace coil {

/// Parsing the command line then fills `options`, which must live that long.
void addMatchOptions(CLI::App& command, MatchOptions& options);

} // namespace coil
