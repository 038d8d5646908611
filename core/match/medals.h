#pragma once

#include "core/match/terms.h"
#include "core/scene/standings.h"

#include <optional>

// Clearing a level earns bronze. Silver and gold are thresholds, which a level need not have. All results
// here are `points` as a table of best scores holds them: the score, or where time ranks, minus the ticks.

namespace coil {

enum class Medal : std::uint8_t { None, Bronze, Silver, Gold };
inline constexpr std::array kMedalNames{"none", "bronze", "silver", "gold"};

/// The least points that earn silver or gold. Empty if the level does not offer that medal, and for bronze.
std::optional<int> pointsFor(const Terms& terms, Medal medal);
/// The best that the level offers.
Medal highestMedal(const Terms& terms);

/// For a result that has cleared the level.
Medal medalFor(const Terms& terms, int points);
/// What a seat has achieved in a match that is over, whether or not it has cleared the level.
int pointsOf(const Scene& scene, const Standing& standing);
/// What a seat has earned in a match. It is None while that runs, and takes no notice of help.
Medal medalOf(const Terms& terms, const Scene& scene, const Standing& standing);
/// For the best of a table, if it has one. A level with an exit that ranks by its mode's score also stores
/// the scores of those who never got out, so there, and only there, `wasCleared` decides.
Medal medalOfBest(const Terms& terms, std::optional<int> points, bool wasCleared = false);

struct NextMedal {
    Medal medal = Medal::Silver;
    int points = 0;    ///< That earn it.
    int shortfall = 0; ///< Points to gain, or ticks to save. It is positive.
};
/// The threshold just above a result that has cleared the level. Empty if there is none.
std::optional<NextMedal> nextMedal(const Terms& terms, int points);

} // namespace coil
