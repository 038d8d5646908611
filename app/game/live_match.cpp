#include "app/game/live_match.h"

#include "core/base/refusal.h"
#include "core/modes/modes.h"

#include <algorithm>
#include <utility>

namespace coil {
namespace {

using namespace std::chrono_literals;

constexpr LiveMatch::Duration kCountStep = 800ms;
constexpr int kCountFrom = 3;
/// A tick, in the units of time owed.
constexpr std::int64_t kOwedPerTick = LiveMatch::Duration(1s).count();
/// After a longer stall the game slows down, where catching up would kill the player unseen.
constexpr std::int64_t kMostOwed = 15 * kOwedPerTick;
/// How long bots may plan before the frame is drawn without them.
constexpr auto kPlanningTime = 3ms;
/// The clock runs on this long after the end, for the last flashes and banners.
constexpr Tick kTicksAfterEnd = ticksIn(3200);

} // namespace

LiveMatch::LiveMatch(const Setup& setup, Roster roster)
    : m_match(std::make_unique<Match>(setup, makeRules(setup))), m_roster(std::move(roster)) {
    takeChanges();
    openSeats();
    if (const std::vector<int> seats = people(); seats.size() == 1)
        m_awaitedSeat = seats.front();
    if (m_match->scene().stage()[Field::NoCountdown] == 0 || m_awaitedSeat)
        startCountdown();
}

LiveMatch::LiveMatch(std::unique_ptr<Match> match, Roster roster, MatchWatcher watcher)
    : m_match(std::move(match)), m_roster(std::move(roster)), m_watcher(std::move(watcher)) {
    m_scene.jumpTo(m_match->scene());
    openSeats();
    step();
    if (m_phase != Phase::Over)
        startCountdown();
}

void LiveMatch::watch(MatchWatcher watcher) {
    m_watcher = std::move(watcher);
    m_watcher(*m_match);
}

void LiveMatch::advance(Duration elapsed) {
    if (m_awaitedSeat && controlOf(*m_awaitedSeat) != Control::Person) {
        m_awaitedSeat.reset();
        m_countdownLeft = 0ns;
    }
    if (m_phase == Phase::Countdown) {
        if (m_awaitedSeat)
            return;
        m_countdownLeft -= elapsed;
        if (m_countdownLeft > 0ns)
            return;
        m_phase = Phase::Running;
        elapsed = -m_countdownLeft;
    }
    if (isAtRest())
        return;
    m_owed = std::min(m_owed + elapsed.count() * kTicksPerSecond, kMostOwed);
    while (m_owed >= kOwedPerTick && m_phase != Phase::Countdown && !isAtRest() && isPlanned()) {
        m_owed -= kOwedPerTick;
        step();
    }
}

int LiveMatch::count() const {
    return m_phase == Phase::Countdown && !m_awaitedSeat
               ? static_cast<int>((m_countdownLeft + kCountStep - 1ns) / kCountStep)
               : 0;
}

bool LiveMatch::awaitsFirstKey() const {
    if (m_phase == Phase::Countdown)
        return m_awaitedSeat.has_value();
    return m_phase == Phase::Running && std::ranges::any_of(world().snakes(), [this](const Snake& snake) {
               return snake.alive && snake.waiting && controlOf(snake.seat) == Control::Person;
           });
}

bool LiveMatch::isAtRest() const {
    return m_phase == Phase::Paused ||
           (m_phase == Phase::Over && world().tick() >= m_endedAt + kTicksAfterEnd);
}

void LiveMatch::pause() {
    if (m_phase == Phase::Over)
        return;
    m_phase = Phase::Paused;
    for (SeatInput& seat : m_seats)
        seat.dropPresses();
}

void LiveMatch::resume() {
    if (m_phase == Phase::Paused)
        startCountdown();
}

void LiveMatch::quit() {
    if (m_phase == Phase::Over)
        return;
    m_match->submit(0, {Input::Action::Quit});
    step();
}

SeatInput& LiveMatch::input(int seat) {
    if (seat < 0 || seat >= kMaxSeats)
        throw Refusal("seats are numbered from 1 to " + std::to_string(kMaxSeats));
    return m_seats[seat];
}

Control LiveMatch::controlOf(int seat) const {
    if (seat < 0 || seat >= kMaxSeats)
        return Control::Bot;
    return m_seats[seat].m_wanted.value_or(seat < world().seatCount() ? world().controlOf(seat)
                                                                      : Control::Bot);
}

double LiveMatch::time() const {
    return world().tick() - 1 + std::min(static_cast<double>(m_owed) / kOwedPerTick, 1.0);
}

void LiveMatch::markShown() {
    m_scene.markDrawn();
    m_effects.clear();
}

void LiveMatch::openSeats() {
    m_seats.reserve(kMaxSeats); // The match keeps pointers into them.
    for (int seat = 0; seat < kMaxSeats; ++seat)
        m_seats.emplace_back(*this, seat).choosePilot();
    if (!people().empty())
        m_past.emplace(m_match->scene());
}

void LiveMatch::startCountdown() {
    m_phase = people().empty() || (m_awaitedSeat && isOpeningShown()) ? Phase::Running : Phase::Countdown;
    m_countdownLeft = kCountFrom * kCountStep;
    m_owed = std::min(m_owed, kOwedPerTick - 1);
}

bool LiveMatch::isPlanned() {
    if (m_match->prepare())
        return true;
    const auto deadline = std::chrono::steady_clock::now() + kPlanningTime;
    while (std::chrono::steady_clock::now() < deadline)
        if (m_match->prepare())
            return true;
    return false;
}

void LiveMatch::step() {
    const int round = m_match->scene().stage()[Field::Round];
    for (SeatInput& seat : m_seats)
        seat.submitControl();
    m_match->step();
    if (m_watcher)
        m_watcher(*m_match);
    takeChanges();
    if (m_past)
        m_past->follow(*m_match);
    for (SeatInput& seat : m_seats)
        seat.choosePilot();
    if (m_match->isOver() && m_phase != Phase::Over) {
        m_phase = Phase::Over;
        m_endedAt = world().tick();
    } else if (m_match->scene().stage()[Field::Round] != round) {
        for (SeatInput& seat : m_seats)
            seat.dropPresses();
        startCountdown();
    } else if (m_awaitedSeat && m_phase == Phase::Running && !isOpeningShown()) {
        startCountdown();
    }
}

void LiveMatch::takeChanges() {
    m_scene.apply(m_match->changes());
    for (const Change& change : m_match->changes())
        if (const auto* effect = std::get_if<change::Effect>(&change))
            m_effects.push_back(*effect);
}

} // namespace coil
