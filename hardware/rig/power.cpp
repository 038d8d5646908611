#include "hardware/rig/power.h"

#include "core/base/wording.h"

namespace coil::led {

double usualLedMilliamps(std::string_view destination) {
    const std::string scheme = canonicalName(destination.substr(0, destination.find("://")));
    const bool isHub75 = scheme == "hub75" || scheme == "matrixserver" || scheme == "ft";
    return isHub75 ? kHub75Milliamps : kWs2812Milliamps;
}

double whiteAmps(const Rig& rig) {
    double milliamps = 0;
    for (const Panel& panel : rig.panels)
        if (panel.face != kNoFace)
            milliamps += panel.width * panel.height *
                         rig.ledMilliamps.value_or(usualLedMilliamps(rig.destinationOf(panel)));
    return milliamps / 1000 * rig.brightness / 100;
}

Rig withLimitsOf(Rig rig, const Rig& other) {
    if (other.budgetAmps > 0 && (rig.budgetAmps == 0 || other.budgetAmps < rig.budgetAmps))
        rig.budgetAmps = other.budgetAmps;
    rig.brightness = std::min(rig.brightness, other.brightness);
    const double own = rig.ledMilliamps.value_or(usualLedMilliamps(rig.destination));
    if (other.ledMilliamps >= own)
        rig.ledMilliamps = other.ledMilliamps;
    return rig;
}

} // namespace coil::led
