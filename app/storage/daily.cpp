#include "app/storage/daily.h"

#include "core/base/refusal.h"
#include "core/base/wording.h"
#include "core/daily/daily_level.h"

#include <QSet>

namespace coil {
namespace {

QDate dateIn(std::string_view text) {
    return QDate::fromString(QString::fromUtf8(trimmed(text)), u"yyyy-MM-dd");
}

} // namespace

QDate parseDate(std::string_view text) {
    const QDate date = dateIn(text);
    if (!date.isValid())
        throw Refusal(inQuotes(text) + " is not a date of the form YYYY-MM-DD, as in 2027-03-14");
    return date;
}

QString dailySource(QDate day) {
    return QString::fromUtf8(kDailyName) + '/' + day.toString(Qt::ISODate);
}

std::optional<QDate> dayOfLevel(std::string_view name) {
    const std::size_t slash = name.find('/');
    if (canonicalName(name.substr(0, slash)) != kDailyName)
        return std::nullopt;
    const QDate day = slash == std::string_view::npos ? QDate::currentDate() : dateIn(name.substr(slash + 1));
    return day.isValid() ? std::optional(day) : std::nullopt;
}

Level openDailyLevel(QDate day) {
    Level level = dailyLevel(day.toJulianDay());
    level.name = "Daily " + day.toString(Qt::ISODate).toStdString();
    return level;
}

int streakOf(const QStringList& cleared, QDate today) {
    const QSet<QString> known(cleared.begin(), cleared.end());
    const QDate last = known.contains(dailySource(today)) ? today : today.addDays(-1);
    int days = 0;
    while (known.contains(dailySource(last.addDays(-days))))
        ++days;
    return days;
}

} // namespace coil
