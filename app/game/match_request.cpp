#include "app/game/match_request.h"

#include "app/storage/daily.h"
#include "app/storage/level_library.h"
#include "core/base/refusal.h"
#include "core/base/wording.h"
#include "core/daily/daily_level.h"

namespace coil {

MatchRequest MatchRequest::of(const std::string& source, MatchOptions options) {
    const std::optional<QDate> day = dayOfLevel(source);
    if (!day && options.date)
        throw Refusal("--date chooses the day of the level \"daily\", and does not go with " +
                      inQuotes(source));
    if (!day)
        return {.level = openLevel(source), .options = std::move(options)};
    const QDate chosen = options.date.value_or(*day);
    options.date = chosen;
    options.seed = options.seed.value_or(kDailySeed);
    return {.level = openLevel(dailySource(chosen).toStdString()), .options = std::move(options)};
}

bool MatchRequest::isPlainDaily() const {
    return options.date && options.seed == kDailySeed && !options.mode && !options.twistsOrResizes() &&
           options.settings.empty() && options.bots.value_or(0) == 0 && people == 1;
}

} // namespace coil
