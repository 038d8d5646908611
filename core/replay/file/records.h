#pragma once

#include "core/match/setup.h"
#include "core/replay/summary.h"
#include "core/scene/scene.h"

// What the blocks round the Changes hold. Reading throws Refusal.

namespace coil::replay {

/// Brings the last tick, the outcome and the players up to a scene.
void noteStandings(Summary& summary, const Scene& scene);

/// Texts that are too long are cut short.
std::string encodeSummary(const Summary& summary);
/// It is not yet known to be complete.
Summary decodeSummary(std::string_view bytes);

std::string encodeMap(const Scene& map);
Scene decodeMap(std::string_view bytes, const Surface& surface);

/// Without the seed, which the summary has.
std::string encodeSetup(const Setup& setup);
Setup decodeSetup(std::string_view bytes);

} // namespace coil::replay
