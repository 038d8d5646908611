#pragma once

#include "app/desktop/render/cell_textures.h"
#include "core/search/search_trace.h"

namespace coil {

/// Writes searches into the state texture that `resources/shaders/overlay.glsl` reads.
void drawSearchOverlay(StateTexture& overlay, const Scene& scene, std::span<const SearchTrace> traces);

} // namespace coil
