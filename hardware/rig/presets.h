#pragma once

#include "hardware/rig/rig.h"

namespace coil::led {

/// A rig to start from. None has a destination.
struct Preset {
    std::string_view name;
    std::string_view title;
    Rig rig;
};

/// The first is the standard rig, which a destination is taken to be when nothing else is known.
std::span<const Preset> presets();
/// Throws Refusal.
const Preset& presetNamed(std::string_view name);
/// Null for panels that somebody has calibrated or laid out.
const Preset* presetWithPanelsOf(const Rig& rig);

/// `across` × `down` panels like this one on each face, face after face and row by row, in one chain.
std::vector<Panel> tiledPanels(Panel panel, int faces, int across = 1, int down = 1);

} // namespace coil::led
