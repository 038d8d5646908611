#pragma once

#include "core/level/level.h"

#include <QDate>
#include <QStringList>

#include <optional>

// The built-in level `daily` is today's, by the local calendar. That of any day is `daily/YYYY-MM-DD`, and a
// day that was cleared in time is kept under that name with the progress in campaigns.

namespace coil {

inline constexpr std::string_view kDailyName = "daily";

/// Throws Refusal unless the text is YYYY-MM-DD.
QDate parseDate(std::string_view text);

QString dailySource(QDate day);
/// The day that a level's name stands for, if it is a daily level.
std::optional<QDate> dayOfLevel(std::string_view name);
/// Throws Refusal.
Level openDailyLevel(QDate day);

/// How many days in a row have been cleared, up to today, or up to yesterday while today is still open.
int streakOf(const QStringList& cleared, QDate today);

} // namespace coil
