#include "app/game/seat_input.h"

#include "app/game/live_match.h"

namespace coil {

void SeatInput::aim(Heading heading) {
    if (beginSteering())
        m_turns.aim(heading, m_match.world(), *snake());
}

void SeatInput::turn(int quarterTurns) {
    if (beginSteering() && (quarterTurns != 0 || snake()->waiting))
        m_turns.turn(std::clamp(quarterTurns, -1, 1));
}

void SeatInput::hold(const Hold& hold, bool isPress) {
    m_holds.hold(hold, snake() ? m_match.scene()[snake()->body].place.face : 0);
    if (isPress && beginSteering())
        m_holds.latch();
}

void SeatInput::press(std::uint8_t buttons) {
    if (m_match.m_awaitedSeat && m_match.m_phase == Feed::Phase::Countdown)
        beginSteering();
    else if (m_match.indexedScene().all(Kind::Ability).empty())
        m_match.m_match->submit(m_seat, {Input::Action::Pulse});
    else if (beginSteering())
        m_holds.press(buttons);
}

void SeatInput::want(Control control) {
    m_wanted = control;
    choosePilot();
}

void SeatInput::submitControl() {
    using enum Input::Action;
    const std::optional<Control> wanted = std::exchange(m_wanted, std::nullopt);
    if (!wanted)
        return;
    const Control actual = m_match.controlOf(m_seat);
    if (wanted == actual)
        return;
    if (actual == Control::Bot || wanted == Control::Bot)
        m_match.m_match->submit(m_seat, {actual == Control::Bot ? Join : Leave});
    else
        m_match.m_match->submit(m_seat, {wanted == Control::Assisted ? HandOver : TakeBack});
}

void SeatInput::choosePilot() {
    if (m_seat >= m_match.world().seatCount())
        return;
    const bool byPerson = m_match.controlOf(m_seat) == Control::Person;
    if (!byPerson || !snake())
        dropPresses();
    if (byPerson)
        m_bot.reset();
    else if (!m_bot)
        m_bot = m_match.roster().makeBot(m_match.world(), m_seat);
    Pilot* person = m_match.steering() == Steering::Turns ? static_cast<Pilot*>(&m_turns) : &m_holds;
    m_match.m_match->setPilot(m_seat, byPerson ? person : m_bot.get());
}

void SeatInput::dropPresses() {
    m_turns.clear();
    m_holds.dropPresses();
}

const Snake* SeatInput::snake() const {
    return m_seat < m_match.world().seatCount() ? m_match.world().snakeOf(m_seat) : nullptr;
}

bool SeatInput::beginSteering() {
    if (m_match.m_phase != Feed::Phase::Paused)
        m_match.m_awaitedSeat.reset();
    if (m_match.m_phase == Feed::Phase::Countdown)
        m_match.m_phase = Feed::Phase::Running;
    return m_match.m_phase == Feed::Phase::Running && m_match.controlOf(m_seat) == Control::Person && snake();
}

} // namespace coil
