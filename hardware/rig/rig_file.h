#pragma once

#include "hardware/rig/rig.h"

namespace coil::led {

inline constexpr int kRigFormat = 2;

/// `file` names the text in messages. Throws Refusal.
Rig readRig(std::string_view text, const std::string& file);
/// What readRig() reads back.
std::string writeRig(const Rig& rig);
/// The same, by amending the text of a rig file, whose comments stay. Any other text is replaced.
std::string amendRigText(std::string_view text, const Rig& rig);

} // namespace coil::led
