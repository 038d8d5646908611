#pragma once

#include "core/level/level.h"

namespace coil {

/// The text of a level file, changed as little as can be so that it says `level`. If it says so
/// already, no byte changes. Every comment stays, even one beside something that is removed, and so do the
/// order, spelling and line ends of the rest. Only a change within an inline table or a dotted key has the
/// file written afresh, below its comments. Without a text, this is writeLevel(). `file` and Refusal are as
/// for readLevel().
std::string amendLevelText(std::string_view text, const std::string& file, const Level& level);

} // namespace coil
