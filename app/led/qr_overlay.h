#pragma once

#include "core/look/palette.h"

#include <QStringList>

namespace coil::led {

/// Whether a face of the rig can hold the code, with a margin of one LED. In its rows, `#` is dark.
bool holdsQrCode(const Surface& rig, const QStringList& rows);
/// Draws it as large as it fits on the first face, which must hold it.
void drawQrCode(const Surface& rig, const QStringList& rows, std::span<Rgb> picture);

} // namespace coil::led
