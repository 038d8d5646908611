#include "app/desktop/replay/study/recent_inputs.h"

namespace coil {
namespace {

constexpr Tick kPressStaysFresh = ticksIn(250);
constexpr Tick kPressStaysListed = ticksIn(5000);
constexpr int kPressesInAll = 20;

QString arrowsFor(Input input) {
    const QString arrow = input.action == Input::Action::Aim ? QString(u"→↘↓↙←↖↑↗"[eighthOf(input.angle)])
                          : input.action == Input::Action::TurnLeft  ? "↺"
                          : input.action == Input::Action::TurnRight ? "↻"
                                                                     : "";
    return arrow + (input.buttons & kFirstButton ? "①" : "") + (input.buttons & kSecondButton ? "②" : "");
}

} // namespace

std::vector<RecentInputs> recentInputsAt(const Timeline& timeline, Tick tick, int onlySeat) {
    const auto seats = static_cast<int>(timeline.seats.size());
    const int most =
        onlySeat == kNoSeat ? std::max(kPressesInAll / std::max(seats, 1) - 1, 1) : kPressesInAll;
    std::vector<RecentInputs> rows;
    for (int seat = 0; seat < seats; ++seat) {
        if (onlySeat != kNoSeat && seat != onlySeat)
            continue;
        const SeatHistory& history = timeline.seats[seat];
        RecentInputs& row = rows.emplace_back();
        row.seat = seat;
        row.botSteers = history.control.at(tick) != static_cast<int>(Control::Person);
        const auto after = [&history](Tick time) {
            return std::ranges::upper_bound(history.presses, time, {}, &SeatHistory::Press::tick);
        };
        const std::span listed(after(tick - kPressStaysListed), after(tick));
        for (const SeatHistory::Press& press : listed.last(std::min<std::size_t>(listed.size(), most)))
            (&press == &listed.back() && tick - press.tick < kPressStaysFresh ? row.latest : row.earlier) +=
                arrowsFor(press.input);
    }
    return rows;
}

} // namespace coil
