#pragma once

#include "core/match/setup.h"
#include "core/replay/summary.h"

#include <memory>

namespace coil {

inline constexpr int kReplayFormat = 1;
inline constexpr int kMaxReplayMegabytes = 256;
inline constexpr std::string_view kReplaySuffix = ".coilreplay";

namespace replay {
struct Contents;
}

/// The intact part of a replay file. Copies are cheap, and any thread may use one.
class Replay {
public:
    /// Checks every checksum. `name` stands for the file in messages. Throws Refusal when nothing can play.
    Replay(std::string bytes, const std::string& name);

    const std::string& name() const;
    const Summary& summary() const;
    /// Unless the summary says that it is complete: where the file stops making sense, and why.
    const std::string& damage() const;

    /// The level with the settings that held, the seed and the seats: what plays the same match again.
    /// Watching needs none of it. Throws Refusal for a clip, and when today's rules cannot read the level.
    Setup setup() const;

    /// For the code that decodes it.
    const replay::Contents& contents() const { return *m_contents; }

private:
    std::shared_ptr<const replay::Contents> m_contents;
};

} // namespace coil
