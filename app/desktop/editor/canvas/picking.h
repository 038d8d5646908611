#pragma once

#include "core/edit/pieces.h"

namespace coil {

/// The topmost piece that is seen on a cell. A building is seen on more cells than its own.
std::optional<Piece> pieceSeenAt(const Level& level, Cell cell);
/// Adds the own cell of each building that is seen on any of the cells.
std::vector<Cell> withBuildings(const Level& level, std::vector<Cell> cells);

} // namespace coil
