#pragma once

#include "core/level/level.h"

// Who would see what as a match of a level begins.

namespace coil {

/// The level is dark, or has monsters.
bool hasSightToPreview(const Level& level);
/// The cells that a monster sees from its post. A cell may come more than once.
std::vector<Cell> watchedCells(const Level& level);
/// By cell, from 0 in shadow to 255 under a lamp. Each start has a lamp, and so has `lamp` unless it is
/// kNoCell or a wall. Empty if the level is not dark.
std::vector<std::uint8_t> lightOn(const Level& level, Cell lamp);

} // namespace coil
