#pragma once

#include "core/level/level.h"

namespace coil {

/// Which part of the old map stays put, along one axis.
enum class Alignment : std::uint8_t { Start, Middle, End };

/// Gives a level another size or shape. Each face is cropped, or padded with floor; a flat map and a cube's
/// front stand for each other. A cube that grows carries its walls on to the edges, so that rooms stay whole.
/// Returns a line for each piece that was cropped, so try it on a copy to warn.
std::vector<std::string> resize(Level& level, const Surface& surface, Alignment across = Alignment::Middle,
                                Alignment down = Alignment::Middle);
/// Gives a level another shape, and keeps its map as it is drawn: a cube folds up from its net, or unfolds to
/// it. Returns a line for each piece that lay beside the net. Throws Refusal.
std::vector<std::string> reshape(Level& level, Shape shape);

} // namespace coil
