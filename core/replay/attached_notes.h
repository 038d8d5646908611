#pragma once

#include "core/replay/replay.h"

// A replay that is shared carries its owner's notes inside, as a text that core does not read.

namespace coil {

/// Empty if it carries none.
std::string_view attachedNotesOf(const Replay& replay);

/// The bytes of a replay's intact part, with these notes in place of any that it had.
std::string withNotesAttached(const Replay& replay, std::string_view notes);

} // namespace coil
