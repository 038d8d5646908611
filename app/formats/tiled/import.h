#pragma once

#include "app/formats/formats.h"

namespace coil::tiled {

/// Reads a TMX or TMJ map. The level may lack a name and a start. Throws Refusal.
Imported importMap(const std::string& path, const ImportOptions& options, const FileReader& read);

} // namespace coil::tiled
