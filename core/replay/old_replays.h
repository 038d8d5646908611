#pragma once

#include "core/scene/indexed_scene.h"

#include <string>

namespace coil::replay {

/// Replays of Coil 0.2.0 hold no annotations. This adds those that their mode and Scene imply: the ranking,
/// the reason for the end, and the time of a win. A later replay's Scene stays as it is.
void addMissingAnnotations(IndexedScene& indexed, const std::string& mode);

} // namespace coil::replay
