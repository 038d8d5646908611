#pragma once

namespace coil {

/// Each from 0 to 1, as a slider shows it: a half sounds about half as loud.
struct Volumes {
    double master = 1;
    double effects = 1;
    double interface = 1;
    double music = 1;

    /// The amplitude at which one of the other three plays.
    float amplitudeOf(double volume) const { return static_cast<float>(master * master * volume * volume); }
};

} // namespace coil
