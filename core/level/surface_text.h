#pragma once

#include "core/surface/surface.h"

#include <string>

// Surfaces as people name them. Whatever cannot be read, or lies beyond the limits, throws Refusal.

namespace coil {

/// On a narrower torus, two headings would lead to the same cell.
inline constexpr int kMinTorusSide = 3;
inline constexpr int kMinCubeSide = 2;
inline constexpr int kMinPlaneCells = 2;

/// The shape in "cube" or "cube:24".
Shape parseShape(std::string_view text);
/// "plane:30x20", "torus:30x20" or "cube:24".
Surface parseSurface(std::string_view text);
std::string textOf(const Surface& surface);

/// Width and height are those of a face.
Surface checkedSurface(Shape shape, int width, int height);
Cell checkedCell(const Surface& surface, MapPoint point);

} // namespace coil
