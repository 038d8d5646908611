#pragma once

#include <string>

// Tells a map that is just as Coil exported it from one that holds somebody's work.

namespace coil::tiled {

/// Adds a checksum to a map's XML or JSON. Tiled ignores it, and drops it when it saves.
std::string withChecksum(std::string map);
bool hasValidChecksum(std::string_view map);
/// For a message: its layers, tilesets, properties and objects.
std::string describeContents(std::string_view map);

} // namespace coil::tiled
