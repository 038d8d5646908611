#include "app/game/live_match.h"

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
constexpr Tick kAfterglow = ticksIn(3200);

} // namespace

LiveMatch::LiveMatch(const Setup& setup, const BotKind& botKind)
    : m_botKind(botKind), m_match(std::make_unique<Match>(setup, makeRules(setup))) {
    takeChanges();
    seatPilots();
    if (m_match->scene().stage()[Field::NoCountdown] == 0)
        startCountdown();
}

LiveMatch::LiveMatch(std::unique_ptr<Match> match, const BotKind& botKind, Watcher watcher)
    : m_botKind(botKind), m_match(std::move(match)), m_watcher(std::move(watcher)) {
    m_scene.become(m_match->scene());
    seatPilots();
    step();
    if (m_phase != Phase::Over)
        startCountdown();
}

void LiveMatch::watch(Watcher watcher) {
    m_watcher = std::move(watcher);
    m_watcher(*m_match);
}

void LiveMatch::advance(Duration elapsed) {
    if (m_phase == Phase::Countdown) {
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
    return m_phase == Phase::Countdown ? static_cast<int>((m_countdownLeft + kCountStep - 1ns) / kCountStep)
                                       : 0;
}

bool LiveMatch::awaitsFirstKey() const {
    return m_phase == Phase::Running && std::ranges::any_of(world().snakes(), [](const Snake& snake) {
               return snake.alive && snake.waiting;
           });
}

bool LiveMatch::isAtRest() const {
    return m_phase == Phase::Paused || (m_phase == Phase::Over && world().tick() >= m_endedAt + kAfterglow);
}

void LiveMatch::pause() {
    if (m_phase == Phase::Over)
        return;
    m_phase = Phase::Paused;
    for (int seat = 0; seat < kMaxSeats; ++seat)
        dropPresses(seat);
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

void LiveMatch::aim(int seat, Heading heading) {
    if (const Snake* snake = wake(seat))
        m_turns[seat].aim(heading, world(), *snake);
}

void LiveMatch::turn(int seat, int quarterTurns) {
    if (const Snake* snake = wake(seat); snake && (quarterTurns != 0 || snake->waiting))
        m_turns[seat].turn(quarterTurns);
}

void LiveMatch::hold(int seat, const Hold& hold, bool isPress) {
    const Snake* snake = seat < world().seatCount() ? world().snakeOf(seat) : nullptr;
    m_holds[seat].hold(hold, snake ? world().scene()[snake->body].place.face : 0);
    if (isPress && wake(seat))
        m_holds[seat].latch();
}

void LiveMatch::press(int seat, std::uint8_t buttons) {
    if (wake(seat))
        m_holds[seat].press(buttons);
}

void LiveMatch::submit(int seat, Input input) {
    m_match->submit(seat, input);
}

void LiveMatch::setControl(int seat, Control control) {
    m_wantedControls[seat] = control;
    seatPilots();
}

Control LiveMatch::controlOf(int seat) const {
    return m_wantedControls[seat].value_or(seat < world().seatCount() ? world().controlOf(seat)
                                                                      : Control::Bot);
}

double LiveMatch::time() const {
    return world().tick() - 1 + std::min(static_cast<double>(m_owed) / kOwedPerTick, 1.0);
}

std::vector<int> LiveMatch::people() const {
    std::vector<int> seats;
    for (int seat = 0; seat < world().seatCount(); ++seat)
        if (world().controlOf(seat) != Control::Bot)
            seats.push_back(seat);
    return seats;
}

void LiveMatch::startCountdown() {
    m_phase = people().empty() ? Phase::Running : Phase::Countdown;
    m_countdownLeft = kCountFrom * kCountStep;
    m_owed = std::min(m_owed, kOwedPerTick - 1);
}

const Snake* LiveMatch::wake(int seat) {
    if (m_phase == Phase::Countdown)
        m_phase = Phase::Running;
    const bool steers =
        m_phase == Phase::Running && seat < world().seatCount() && controlOf(seat) == Control::Person;
    return steers ? world().snakeOf(seat) : nullptr;
}

void LiveMatch::dropPresses(int seat) {
    m_turns[seat].clear();
    m_holds[seat].dropPresses();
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
    submitControls();
    m_match->step();
    if (m_watcher)
        m_watcher(*m_match);
    takeChanges();
    seatPilots();
    if (m_match->isOver() && m_phase != Phase::Over) {
        m_phase = Phase::Over;
        m_endedAt = world().tick();
    } else if (m_match->scene().stage()[Field::Round] != round) {
        for (int seat = 0; seat < kMaxSeats; ++seat)
            dropPresses(seat);
        startCountdown();
    }
}

void LiveMatch::takeChanges() {
    m_scene.apply(m_match->changes());
    for (const Change& change : m_match->changes())
        if (const auto* effect = std::get_if<change::Effect>(&change))
            m_effects.push_back(*effect);
}

void LiveMatch::submitControls() {
    using enum Input::Action;
    for (int seat = 0; seat < kMaxSeats; ++seat) {
        const std::optional<Control> wanted = std::exchange(m_wantedControls[seat], std::nullopt);
        const Control actual = controlOf(seat);
        if (!wanted || wanted == actual)
            continue;
        if (actual == Control::Bot || wanted == Control::Bot)
            m_match->submit(seat, {actual == Control::Bot ? Join : Leave});
        else
            m_match->submit(seat, {wanted == Control::Assisted ? HandOver : TakeBack});
    }
}

void LiveMatch::seatPilots() {
    for (int seat = 0; seat < world().seatCount(); ++seat) {
        const bool byPerson = controlOf(seat) == Control::Person;
        if (!byPerson || !world().snakeOf(seat))
            dropPresses(seat);
        if (byPerson)
            m_bots[seat].reset();
        else if (!m_bots[seat])
            m_bots[seat] = makeBot(m_botKind, world(), seat);
        Pilot* person = steering() == Steering::Turns ? static_cast<Pilot*>(&m_turns[seat]) : &m_holds[seat];
        m_match->setPilot(seat, byPerson ? person : m_bots[seat].get());
    }
}

} // namespace coil
