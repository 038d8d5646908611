#pragma once

#include "core/look/palette.h"

namespace coil::led {

/// Shows the Frame of any scene on a rig of any shape and size.
/// - A cube fills a cube's faces, resampled if need be.
/// - Otherwise the map, or a cube's net, is enlarged by a whole number and centred on each of the rig's
/// faces.
///   One that is too large scrolls.
class Fitting {
public:
    /// Returns one pixel for each cell of `rig`, valid while `frame` is and until the next call. Scrolling
    /// follows `seat`, or without one a person, or else the first seat that is alive.
    std::span<const Rgb> fit(const Surface& rig, const Scene& scene, std::span<const Rgb> frame,
                             int seat = kNoSeat);
    /// For what has no players, such as a level that is being painted. Scrolling keeps `focus` in view.
    std::span<const Rgb> fit(const Surface& rig, const Surface& surface, std::span<const Rgb> frame,
                             Cell focus);

private:
    void resampleCube(const Surface& rig, const Surface& surface, std::span<const Rgb> frame);
    void drawMap(const Surface& rig, const Surface& surface, std::span<const Rgb> frame, Cell focus);

    std::vector<Rgb> m_pixels;
    MapPoint m_corner; ///< The map's point at the top left of a face.
};

} // namespace coil::led
