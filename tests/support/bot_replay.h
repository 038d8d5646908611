#pragma once

#include "app/game/match_options.h"
#include "app/storage/folders.h"
#include "app/storage/level_library.h"
#include "app/storage/recorder.h"
#include "core/modes/modes.h"

namespace coil::testing {

/// Lets bots play a built-in level for a while, and records that into the replay folder. Returns the path.
inline QString recordBotReplay(const QString& name, const std::string& level, int seconds,
                               const MatchOptions& options = {}, std::int64_t recordedAt = 1'700'000'000) {
    const Roster roster = withBots({}, options, 0);
    Worker worker;
    Recorder recorder(worker, folders::replays() + '/' + name + ".coilreplay", {recordedAt, roster});
    recorder.keep();
    Match match = startMatch(makeSetup(openLevel(level), options, 0));
    const auto bots = roster.seatBots(match);
    recorder.add(match);
    while (match.scene().tick() < seconds * kTicksPerSecond && !match.isOver()) {
        match.step();
        recorder.add(match);
        if (match.scene().tick() % (60 * kTicksPerSecond) == 0)
            worker.wait();
    }
    return recorder.path();
}

} // namespace coil::testing
