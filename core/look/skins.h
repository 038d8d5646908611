#pragma once

#include "core/base/phrase.h"

#include <span>
#include <string_view>

namespace coil {

/// What a snake wears. It lies on top of the body, whose colour and pattern stay its seat's.
struct Skin {
    std::string_view name; ///< As settings and replays hold it.
    Phrase title;
    int medals = 0; ///< That unlock it.
    // Sprites that face east, or nothing.
    std::string_view crest; ///< On the head, and kCrestScale times as wide.
    std::string_view stud;  ///< Repeated along the back, one cell wide.
    int spacing = 2;        ///< Cells from one stud to the next.
};
inline constexpr float kCrestScale = 1.5F;

/// In the order in which they are unlocked. The first is no skin at all.
std::span<const Skin> skins();
/// The first for an unknown name.
const Skin& skinNamed(std::string_view name);

} // namespace coil
