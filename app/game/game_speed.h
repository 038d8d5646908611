#pragma once

#include "app/storage/scores/score_store.h"

#include <array>

// A slower game speed slows the clock and changes no rule, so a replay knows nothing of it. Each speed has
// tables of scores of its own. Medals and progress count at any speed.

namespace coil {

/// Game speeds are in per cent.
inline constexpr int kFullSpeed = 100;
inline constexpr std::array kGameSpeeds{kFullSpeed, 75, 50};

/// The key of the table that is like this one but for its speed.
QString keyAtSpeed(const QString& key, int speed);
int speedOfKey(const QString& key);

/// People's best points in a table and in those that differ from it only by speed.
std::optional<int> bestAtAnySpeed(const QString& key,
                                  const std::function<Records(const QString&)>& recordsOf);
std::optional<int> bestAtAnySpeed(const QString& key, const QHash<QString, Records>& records);

/// "12 (75% speed)", or the text alone at full speed.
QString withSpeed(const QString& text, int speed);

} // namespace coil
