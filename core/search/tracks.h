#pragma once

#include "core/surface/terrain.h"

namespace coil {

/// A closed walk that visits no cell twice. Each pose has the heading with which its cell is left.
using Track = std::vector<Pose>;

/// Lays `count` tracks of at least `length` cells that share no cell and avoid walls and warps, spread over
/// the whole floor. Each runs round a tree of 2×2 blocks. Returns fewer if there is no room for all.
std::vector<Track> layTracks(const Terrain& terrain, int count, int length);

} // namespace coil
