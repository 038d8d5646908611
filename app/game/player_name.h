#pragma once

#include <QString>

namespace coil {

inline constexpr int kLongestPlayerName = 20; // characters

/// Cut to length, and without the characters that would break a line or turn the text round it.
QString playerNameFrom(QString typed);

} // namespace coil
