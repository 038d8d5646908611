#pragma once

#include "app/desktop/render/cameras/camera.h"
#include "app/desktop/render/cells/cell_textures.h"
#include "app/desktop/render/draw_context.h"
#include "core/search/search_trace.h"

namespace coil {

/// Writes searches into the state texture that `resources/shaders/overlay.glsl` reads. The details are what
/// each actor sees.
void drawSearchOverlay(StateTexture& overlay, const Scene& scene, std::span<const SearchTrace> traces,
                       bool showsDetails);

/// Marks where each actor last saw its prey. The details are its state.
void addSearchMarks(Sprites& sprites, std::span<const SearchTrace> traces, bool showsDetails,
                    const DrawContext& context);

/// Writes x above y on each tile in view, or on every few where tiles are too small for that.
void addCoordinates(Sprites& sprites, const Surface& surface, const Camera& camera);

} // namespace coil
