#pragma once

#include "core/level/setting.h"
#include "core/scene/time.h"
#include "core/surface/geometry.h"

// Settings of time, distance and speed, all held in thousandths, and what they come to in a match.

namespace coil::rules {

constexpr Setting seconds(std::string_view name, int standard, std::string_view help, int min = kMilli / 10,
                          int max = 300 * kMilli) {
    return {name, SettingType::Decimal, "seconds", min, max, standard, help};
}
constexpr Setting cells(std::string_view name, int standard, std::string_view help) {
    return {name, SettingType::Decimal, "cells", 0, 60 * kMilli, standard, help};
}
constexpr Setting cellsASecond(std::string_view name, int standard, std::string_view help, int max) {
    return {name, SettingType::Decimal, "cells a second", kMilli / 2, max, standard, help};
}

constexpr int unitsIn(int milliCells) {
    return static_cast<int>(std::int64_t{milliCells} * kUnitsPerCell / kMilli);
}
constexpr int unitsPerTick(int milliCellsASecond) {
    return unitsIn(milliCellsASecond) / kTicksPerSecond;
}

} // namespace coil::rules
