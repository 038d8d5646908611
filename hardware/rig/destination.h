#pragma once

#include "hardware/rig/rig.h"

namespace coil::led {

/// Throws Refusal unless the text has the form of a destination.
Address parseAddress(std::string_view destination);

/// The panels that share a destination.
struct PanelGroup {
    std::string destination; ///< Empty for those that have none yet.
    std::vector<int> panels; ///< Their indices in the rig, chain by chain.
    std::vector<Area> areas; ///< One for each of them.

    int size() const { return areas.empty() ? 0 : areas.back().start + areas.back().size(); }
};

/// In the order in which the rig first names them. Its inputs come last, without panels.
std::vector<PanelGroup> panelGroupsOf(const Rig& rig);

} // namespace coil::led
