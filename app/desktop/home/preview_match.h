#pragma once

#include "app/game/live_match.h"
#include "app/game/match_request.h"

namespace coil {

/// Bots playing a level on the home screen, within a budget: they get a share of the processor, and stop for
/// good once they have overspent it.
class PreviewMatch {
public:
    /// Whether the map is small enough to be set up and drawn in a moment.
    static bool isWithinLimit(const MatchRequest& request);

    /// Bots take the people's seats too. It plays ahead until there is something to see, so make it on
    /// another thread than the interface's. Throws Refusal.
    explicit PreviewMatch(const MatchRequest& request);

    LiveMatch& match() { return m_match; }
    void advance(double seconds);

private:
    LiveMatch m_match;
    double m_credit; ///< Seconds of processor time.
};

} // namespace coil
