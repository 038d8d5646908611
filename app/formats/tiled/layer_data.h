#pragma once

#include "app/formats/tiled/element.h"

namespace coil::tiled {

/// A tile's number in its map, with flags in the top four bits for how it is flipped. 0 is an empty cell.
using Gid = std::uint32_t;

/// The `data` of `holder`, which is `layer` or one of its chunks, in any encoding. Never unpacks more than
/// `count` cells, and refuses any other number.
std::vector<Gid> decodeCells(const Element& layer, const Element& holder, std::size_t count);

} // namespace coil::tiled
