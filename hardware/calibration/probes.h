#pragma once

#include "hardware/calibration/wizard.h"

// What the wizard lights, and what each possible sight says of a panel.

namespace coil::led {

/// A line of two LEDs must not span the panel.
inline constexpr int kMinProbedSide = 3;

/// The bytes to send to the LED in a column and row, as wired. `known` is what earlier answers say.
Rgb probeAt(Wizard::Topic topic, const Panel& known, MapPoint led);

/// The pixel that makes a panel's LED receive these bytes, and which a viewer sees if the panel is as
/// described.
Rgb pixelFor(const Panel& panel, Rgb bytes);

/// The room that a panel takes on its face is known, so turning it may change the length of its rows.
Panel turnedInPlace(Panel panel, int quarterTurns);

/// That the panel shows nothing.
Wizard::Choice darkChoice(Panel panel);
/// The places of a rig where a panel of this size may be, given those that are taken, and last "nowhere".
std::vector<Wizard::Choice> placeChoices(const Rig& rig, const Panel& known, std::span<const Panel> taken);
/// For any later topic.
std::vector<Wizard::Choice> wiringChoices(Wizard::Topic topic, const Panel& known);

} // namespace coil::led
