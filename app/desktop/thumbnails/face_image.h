#pragma once

#include "core/frame/frame.h"

#include <QImage>

namespace coil {

/// One face of a Frame, in the colours of its theme. Where cells are large enough, neighbours of one colour
/// join into rounded shapes that cast shadows on a chequered floor.
QImage faceImage(const Frame& frame, const Scene& scene, int face, QSize size);

} // namespace coil
