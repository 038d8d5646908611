#pragma once

#include "app/game/match_options.h"
#include "app/storage/level_library.h"
#include "core/replay/file/writer.h"
#include "core/replay/rerun.h"
#include "tests/support/bot_match.h"

namespace coil::testing {

/// A built-in level with bots in its seats.
inline Setup botSetup(const std::string& level, const MatchOptions& options = {}) {
    return makeSetup(openLevel(level), options, 0);
}

/// Lets `normal` bots play for so many ticks, even after the end. The watcher may submit Inputs.
inline void playBots(const Setup& setup, Tick ticks, const std::function<void(Match&)>& watcher) {
    Match match = startMatch(setup);
    const Bots bots(match, std::vector<std::string_view>(setup.seats.size(), "normal"));
    for (watcher(match); match.scene().tick() < ticks; watcher(match))
        match.step();
}

/// The bytes of such a match's replay, with an extra keyframe after each `chapter` ticks.
inline std::string recordBots(const Setup& setup, Tick ticks, Tick chapter = replay::kLastTick,
                              const std::function<void(Match&)>& watcher = {}) {
    std::string bytes;
    std::optional<replay::Writer> writer;
    playBots(setup, ticks, [&](Match& match) {
        if (!writer) {
            writer.emplace([&bytes](std::string_view next) { bytes += next; }, setup,
                           RecordingInfo{.recordedAt = 1'700'000'000}, match.scene());
        } else {
            writer->add(match.changes(), match.taken(), match.answers());
            if (match.scene().tick() % chapter == 0 && match.scene().tick() < ticks)
                writer->beginChapter();
        }
        if (watcher)
            watcher(match);
    });
    writer->finish();
    return bytes;
}

} // namespace coil::testing
