#pragma once

#include "core/surface/surface.h"
#include "hardware/rig/panel.h"

namespace coil::led {

inline constexpr int kMaxPanels = 384;
inline constexpr int kMaxLeds = kMaxFlatSide * kMaxFlatSide;
inline constexpr int kMaxChains = 64;
inline constexpr int kMaxFps = 240;
inline constexpr double kMinGamma = 0.5;
inline constexpr double kMaxGamma = 4;
inline constexpr double kMaxAmps = 1000;
inline constexpr double kMaxLedMilliamps = 1000;

/// Someone's LED hardware. A plain value.
struct Rig {
    bool isCube = true;
    std::vector<Panel> panels;       ///< Those of one destination are in the order of their wiring.
    std::string destination;         ///< For panels without their own. Nothing is sent while it is empty.
    std::vector<std::string> inputs; ///< Destinations that only bring pads.

    int brightness = 50;         ///< Percent.
    std::optional<double> gamma; ///< Otherwise what suits each receiver.
    int fps = 60;
    double budgetAmps = 0;              ///< A frame that would draw more is dimmed. 0 is no limit.
    std::optional<double> ledMilliamps; ///< Of one LED at full white. Otherwise usualLedMilliamps().

    /// The smallest cube or plane that holds every panel. Pictures for the rig have a pixel for each cell.
    Surface surface() const;
    /// One flag for each cell of surface(): whether an LED shows it.
    std::vector<bool> litCells() const;
    bool hasPanelsOf(const Rig& other) const { return isCube == other.isCube && panels == other.panels; }
    void takePanelsOf(const Rig& other) {
        isCube = other.isCube;
        panels = other.panels;
    }
    const std::string& destinationOf(const Panel& panel) const {
        return panel.destination.empty() ? destination : panel.destination;
    }

    bool operator==(const Rig&) const = default;
};

/// Calls `visit(Cell, MapPoint)` for each LED of a panel, with its point counted from the panel's corner.
template <class Visit>
void forEachCell(const Surface& surface, const Panel& panel, Visit visit) {
    for (int y = 0; y < panel.heightOnFace() && panel.face != kNoFace; ++y)
        for (int x = 0; x < panel.widthOnFace(); ++x)
            visit(surface.cellAt(FaceCell{panel.face, panel.x + x, panel.y + y}), MapPoint{x, y});
}

/// `rig`, with each setting that differs between `before` and `after` taken from `after`. The panels count as
/// one setting, and where both sides have changed them, those of `rig` stay.
Rig withChanges(Rig rig, const Rig& before, const Rig& after);

/// Throws Refusal if a panel is beyond the limits, or overlaps one before it.
void checkPanel(const Rig& rig, int index);
/// Throws Refusal if one of the rig's numbers is out of range.
void checkSettings(const Rig& rig);
/// Both of those, and that some LED can be lit. Destinations are not looked at.
void checkRig(const Rig& rig);

} // namespace coil::led
