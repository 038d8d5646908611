#pragma once

#include "app/desktop/render/cameras/camera.h"
#include "app/desktop/render/picture.h"

namespace coil {

/// What a view of a seat has to show. With kNoSeat that is all of the map, except that people who share a
/// view of a dark plane see just the part that holds them.
Camera::Subject subjectOf(const Picture& picture, int seat, bool isWatching, QSizeF viewSize);

} // namespace coil
