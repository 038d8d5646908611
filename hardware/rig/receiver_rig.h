#pragma once

#include "hardware/rig/destination.h"

// A rig, corrected by what one of its receivers says.

namespace coil::led {

/// The rig as a receiver says it is. If each of the group's panels is as large as its screen, nothing
/// changes. Otherwise the screens take their place. Throws Refusal if those do not go with the rig's other
/// panels.
Rig withScreens(const Rig& rig, const PanelGroup& group, std::span<const Screen> screens);

/// The same for a receiver that tells its panels or only counts its LEDs. A lower power limit than the rig's
/// is taken over. Throws Refusal.
Rig withFacts(Rig rig, const PanelGroup& group, const ReceiverFacts& facts);

/// Six like squares as a cube, with the faces in order. Nothing for any other panels.
std::optional<Rig> asCube(Rig rig);

} // namespace coil::led
