#include "core/replay/analysis/splits.h"

namespace coil {
namespace {

constexpr std::size_t kMostSplitsOfAKind = 25;

std::vector<Tick> timesAt(const Timeline& timeline, Split::Point point) {
    if (timeline.seats.empty())
        return {};
    const SeatHistory& history = timeline.seats.front();
    std::vector<Tick> ticks = point == Split::Point::Meal ? history.meals : std::vector<Tick>();
    for (const ReplayMoment& moment : timeline.moments)
        if ((point == Split::Point::Key && moment.look.kind == kKeyKind) ||
            (point == Split::Point::Loop && moment.look.kind == kLoopKind) ||
            (point == Split::Point::Finish && moment.verdict && moment.verdict->reachedGoal()))
            ticks.push_back(moment.tick);
    for (Tick& tick : ticks)
        tick = std::max(tick - history.firstMove.value_or(timeline.firstTick), 0);
    return ticks;
}

} // namespace

std::vector<Split> splitsOf(const Timeline& one, const Timeline& other) {
    std::vector<Split> splits;
    for (const Split::Point point :
         {Split::Point::Meal, Split::Point::Key, Split::Point::Loop, Split::Point::Finish}) {
        const std::array runs{timesAt(one, point), timesAt(other, point)};
        const std::size_t count = std::max(runs[0].size(), runs[1].size());
        const std::size_t stride =
            count <= kMostSplitsOfAKind ? 1 : 5 * (1 + (count - 1) / (5 * kMostSplitsOfAKind));
        for (std::size_t number = stride; number <= count; number += stride) {
            const auto timeIn = [number](const std::vector<Tick>& run) {
                return number <= run.size() ? std::optional(run[number - 1]) : std::nullopt;
            };
            splits.push_back({point, static_cast<int>(number), {timeIn(runs[0]), timeIn(runs[1])}});
        }
    }
    std::ranges::stable_sort(splits, {}, [](const Split& split) {
        constexpr Tick kNotReached = std::numeric_limits<Tick>::max();
        return split.point == Split::Point::Finish
                   ? kNotReached
                   : std::min(split.ticks[0].value_or(kNotReached), split.ticks[1].value_or(kNotReached));
    });
    return splits;
}

} // namespace coil
