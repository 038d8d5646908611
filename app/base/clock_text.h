#pragma once

#include "core/scene/time.h"

#include <QString>

namespace coil {

/// "1:05", or "1:02:05".
inline QString clockText(Tick tick) {
    const int seconds = tick / kTicksPerSecond;
    return seconds < 3600
               ? QString::asprintf("%d:%02d", seconds / 60, seconds % 60)
               : QString::asprintf("%d:%02d:%02d", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

/// "1:05.25".
inline QString preciseClockText(Tick tick) {
    return clockText(tick) + QString::asprintf(".%02d", tick % kTicksPerSecond * 100 / kTicksPerSecond);
}

} // namespace coil
