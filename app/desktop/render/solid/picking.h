#pragma once

#include "app/desktop/render/picture.h"
#include "app/desktop/render/solid/view_volume.h"

namespace coil {

/// The spot under the first wall, model or floor that a pixel shows. `relief` multiplies their heights.
std::optional<Spot> pickSpot(const Picture& picture, const ViewVolume& volume, float relief, QPointF pixel);

} // namespace coil
