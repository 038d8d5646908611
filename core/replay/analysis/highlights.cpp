#include "core/replay/analysis/highlights.h"

namespace coil {
namespace {

/// A highlight shows how its event came about, and a little of what followed.
constexpr Tick kBuildUp = ticksIn(3800);
constexpr Tick kAftermath = ticksIn(1200);

struct Event {
    Tick tick;
    int seat;
    int interest;
};

/// The end comes first, then deaths, of which those of long snakes and at the hands of another count most.
int interestOf(const ReplayMoment& moment) {
    if (moment.verdict)
        return moment.verdict->outcome == Outcome::Running ? 80
               : moment.verdict->reason == Reason::Quit    ? 0
                                                           : 1000;
    if (moment.death)
        return 40 + (moment.death->by == kNoSeat ? 0 : 40) + std::clamp(moment.value, 0, 400) / 4;
    return 30;
}

std::vector<Event> eventsIn(const Timeline& timeline) {
    std::vector<Event> events;
    events.reserve(timeline.moments.size());
    for (const ReplayMoment& moment : timeline.moments)
        events.push_back({moment.tick, moment.seat, interestOf(moment)});
    for (int seat = 0; const SeatHistory& history : timeline.seats) {
        for (const Tick tick : history.meals)
            events.push_back({tick, seat, 2});
        for (const Tick tick : history.nearMisses)
            events.push_back({tick, seat, 1});
        ++seat;
    }
    std::ranges::stable_sort(events, {}, &Event::tick);
    return events;
}

/// Each event gains half the interest of the small ones that befall its seat in the build-up.
std::vector<Event> withBuildUps(const std::vector<Event>& events) {
    constexpr int kMostLent = 10;
    std::vector<Event> weighed = events;
    std::array<int, kMaxSeats + 1> recent{};
    for (std::size_t first = 0, index = 0; index < events.size(); ++index) {
        for (; events[first].tick < events[index].tick - kBuildUp; ++first)
            recent[events[first].seat + 1] -= std::min(events[first].interest, kMostLent);
        weighed[index].interest += recent[events[index].seat + 1] / 2;
        recent[events[index].seat + 1] += std::min(events[index].interest, kMostLent);
    }
    return weighed;
}

} // namespace

std::vector<Excerpt> highlightsOf(const Timeline& timeline) {
    constexpr Tick kLength = kBuildUp + kAftermath;
    if (timeline.lastTick - timeline.firstTick <= kHighlightsTicks)
        return {{timeline.firstTick, timeline.lastTick}};
    std::vector<Event> events = withBuildUps(eventsIn(timeline));
    std::ranges::stable_sort(events, std::greater(), &Event::interest);
    std::vector<Excerpt> chosen;
    for (const Event& event : events) {
        const Tick from = std::clamp(event.tick - kBuildUp, timeline.firstTick, timeline.lastTick - kLength);
        if (std::ranges::none_of(
                chosen, [from](const Excerpt& other) { return std::abs(other.from - from) < kLength; }))
            chosen.push_back({from, from + kLength, event.seat});
        if (std::ssize(chosen) == kHighlightsTicks / kLength)
            break;
    }
    if (chosen.empty())
        return {{timeline.lastTick - kHighlightsTicks, timeline.lastTick}};
    std::ranges::sort(chosen, {}, &Excerpt::from);
    return chosen;
}

} // namespace coil
