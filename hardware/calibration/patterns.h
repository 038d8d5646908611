#pragma once

#include "core/look/palette.h"

#include <string_view>

namespace coil::led {

enum class Pattern : std::uint8_t { Faces, Edges, Colours, Chase, White };

struct PatternGuide {
    Pattern pattern;
    std::string_view name;
    std::string_view whenRight; ///< What someone sees if the rig is right.
};

inline constexpr std::array<PatternGuide, 5> kPatterns{{
    {Pattern::Faces, "faces",
     "Each face shows its name upright, with red at the top left and green at the top right."},
    {Pattern::Edges, "edges", "The two sides of each edge have the same colour, and fade the same way."},
    {Pattern::Colours, "colours",
     "Red, green, blue and white bands, from the top, each grow brighter to the right."},
    {Pattern::Chase, "chase", "Snakes cross every edge without a gap or a jump."},
    {Pattern::White, "white", "Every LED is white. This draws the most current."},
}};

/// One pixel for each cell. `now` moves the patterns that move.
void drawPattern(Pattern pattern, const Surface& surface, Tick now, std::vector<Rgb>& pixels);

} // namespace coil::led
