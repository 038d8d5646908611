#pragma once

#include "app/formats/formats.h"

namespace coil {

/// Reads a `.gnl` level of GNOME Nibbles as a torus. Throws Refusal.
Imported readNibbles(std::string_view text, const std::string& file);

} // namespace coil
