#pragma once

#include "core/base/phrase.h"
#include "core/level/level.h"

namespace coil {

/// A rule that a player can add to any level of some modes.
struct Twist {
    std::string_view name;
    std::string_view rule; ///< In the rule book.
    Phrase title;
    Phrase help;
    std::string_view picture; ///< A sprite, as in FigureLook.
    std::vector<std::string_view> modes;
    std::vector<std::string_view>
        excludes; ///< Twists that it cannot work with. One of the two names the other.
    /// Fits the rule's settings to the level.
    void (*adjust)(Level&) = nullptr;
};

/// In the order in which they are offered, and in which their rules are added.
std::span<const Twist> twists();
/// Throws Refusal.
const Twist& twistNamed(std::string_view name);

bool fitsMode(const Twist& twist, std::string_view mode);
bool excludeEachOther(const Twist& one, const Twist& other);
/// Why a level cannot take a twist, or nothing if it can.
std::string objectionTo(const Twist& twist, const Level& level);

/// The result does not depend on the order of the names, nor on repeats. Throws Refusal.
void addTwists(Level& level, std::span<const std::string> names);

} // namespace coil
