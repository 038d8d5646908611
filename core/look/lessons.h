#pragma once

#include "core/base/phrase.h"
#include "core/scene/vocabulary.h"
#include "core/surface/tile.h"

#include <span>
#include <string_view>
#include <variant>

namespace coil {

/// The card that explains a monster or a mechanic to someone who meets it for the first time.
struct Lesson {
    /// Under which it is remembered.
    std::string_view name;
    /// Something in sight that has this figure, or this field set; a tile in the map; or the name of a rule
    /// that the level runs.
    std::variant<Figure, Field, Tile, std::string_view> occasion;
    std::string_view sprite;
    Phrase title;
    Phrase text;
};

/// Those that matter most come first.
std::span<const Lesson> lessons();

} // namespace coil
