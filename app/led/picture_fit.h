#pragma once

#include "app/formats/bitmap.h"

namespace coil::led {

/// Whether a picture has the proportions of a cube's net.
bool isNet(const Bitmap& picture);

/// One pixel for each cell of a rig's surface. A net is folded around a cube. Anything else is centred on
/// each face, as large as fits. What is transparent is dark.
std::vector<Rgb> fitPicture(const Surface& rig, const Bitmap& picture);

} // namespace coil::led
