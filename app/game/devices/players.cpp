#include "app/game/devices/players.h"

#include "core/modes/modes.h"
#include "core/rules/seats/drop_in.h"

#include <cmath>
#include <numbers>

namespace coil {
namespace {

using Button = Gamepads::Button;

/// A stick turns a freely steered body once it leans this far to a side.
constexpr double kTurningTilt = 0.3;

QPointF pointOf(Heading direction) {
    return QPoint(stepX(direction), stepY(direction));
}

} // namespace

void Players::open(const Level& level, int people, int firstSeat) {
    m_dropIn = usesRule(level, rules::kDropIn);
    m_seating.open(people, m_dropIn, firstSeat);
    m_grips = {};
}

void Players::offerPads(std::span<const int> pads) {
    // Seating fills from the last seat, so the pads that are needed go in from the last too.
    for (auto count = std::min<std::size_t>(pads.size(), m_seating.people()); count > 0; --count)
        m_seating.plug(pads[count - 1], false);
}

void Players::leaveIdleSeatsToBots(std::span<Control> seats) const {
    for (int seat = 0; seat < std::ssize(seats) && m_dropIn; ++seat)
        if (!m_seating.hasPad(seat) && m_seating.keysOf(seat) < 0)
            seats[seat] = Control::Bot;
}

void Players::attach(LiveMatch& match) {
    m_match = &match;
    for (int seat = 0; seat < kMaxSeats; ++seat)
        passOnGrip(seat, false);
}

void Players::pressKey(int set, Heading direction) {
    const int seat = m_seating.pressKeys(set);
    if (seat == kNoSeat || claim(seat))
        return;
    m_grips[seat].pressKey(direction);
    steer(seat, direction, Device::Keys);
}

void Players::releaseKey(int set, Heading direction) {
    if (const int seat = m_seating.seatOfKeys(set); seat != kNoSeat) {
        m_grips[seat].releaseKey(direction);
        passOnGrip(seat, false);
    }
}

void Players::pressKeyButton(int set, std::uint8_t buttons) {
    if (const int seat = m_seating.pressKeys(set); seat != kNoSeat && !claim(seat))
        press(seat, buttons);
}

void Players::letGo() {
    m_grips = {};
    attach(match());
}

void Players::plug(int pad) {
    if (const int seat = m_seating.plug(pad, true); seat != kNoSeat)
        claim(seat);
    Q_EMIT padsChanged();
}

void Players::unplug(int pad) {
    tiltPad(pad, {});
    if (const int seat = m_seating.unplug(pad); seat != kNoSeat) {
        if (m_dropIn)
            match().setControl(seat, Control::Bot);
        Q_EMIT left(m_dropIn);
    }
    Q_EMIT padsChanged();
}

void Players::pressPad(int pad, Button button) {
    const int seat = m_seating.pressPad(pad);
    if (seat == kNoSeat || claim(seat))
        return;
    const auto push = [&](Heading direction) {
        m_grips[seat].pressPad(direction);
        steer(seat, direction, Device::Pad);
    };
    const bool byTurns = match().steering() == Steering::Turns;
    switch (button) {
    case Button::Up: return push(Heading::North);
    case Button::Down: return push(Heading::South);
    case Button::Left: return push(Heading::West);
    case Button::Right: return push(Heading::East);
    case Button::TurnLeft: return byTurns ? match().turn(seat, -1) : press(seat, kParryButton);
    case Button::TurnRight: return byTurns ? match().turn(seat, 1) : press(seat, kChargeButton);
    case Button::HandOver: return toggleAssistance(seat);
    case Button::Back: return press(seat, kParryButton);
    default: return press(seat, kChargeButton);
    }
}

void Players::tiltPad(int pad, QPointF tilt) {
    const int seat = m_seating.seatOfPad(pad);
    if (seat == kNoSeat)
        return;
    const Grip before = m_grips[seat];
    m_grips[seat].tilt(tilt);
    if (match().steering() == Steering::Steps ? before.ways() != m_grips[seat].ways()
                                              : before.lean() != m_grips[seat].lean()) {
        m_devices[seat] = Device::Pad;
        passOnGrip(seat, false);
    }
}

void Players::resumeGrips() {
    for (int seat = 0; seat < kMaxSeats; ++seat)
        if (m_awaitsHead[seat])
            passOnGrip(seat, false);
}

void Players::toggleAssistance(int seat) {
    if (const Control control = match().controlOf(seat); control != Control::Bot)
        match().setControl(seat, control == Control::Person ? Control::Assisted : Control::Person);
}

int Players::strandedSeat() const {
    for (int seat = 0; seat < m_seating.people() && !m_dropIn; ++seat)
        if (m_seating.missesPad(seat))
            return seat;
    return kNoSeat;
}

Angle Players::angleAlong(int /*seat*/, Place /*head*/, QPointF direction) const {
    return std::lround(std::atan2(direction.y(), direction.x()) / std::numbers::pi * 2 * kQuarterTurn);
}

std::optional<Place> Players::headOf(int seat) const {
    const World& world = match().world();
    const Snake* snake = seat < world.seatCount() ? world.snakeOf(seat) : nullptr;
    return snake ? std::optional(world.scene()[snake->body].place) : std::nullopt;
}

bool Players::claim(int seat) {
    if (match().controlOf(seat) != Control::Bot)
        return false;
    match().setControl(seat, Control::Person);
    Q_EMIT joined();
    return true;
}

void Players::steer(int seat, Heading direction, Device device) {
    // Steering one's own snake is the natural way to take it back.
    match().setControl(seat, Control::Person);
    m_devices[seat] = device;
    if (match().steering() != Steering::Turns)
        passOnGrip(seat, true);
    else if (turns(seat, device))
        match().turn(seat, stepX(direction));
    else if (const std::optional<Place> head = headOf(seat))
        match().aim(seat, nearestHeading(angleAlong(seat, *head, pointOf(direction))));
}

void Players::press(int seat, std::uint8_t buttons) {
    if (match().steering() == Steering::Free)
        match().press(seat, buttons);
    else
        match().submit(seat, {Input::Action::Pulse});
}

void Players::passOnGrip(int seat, bool isPress) {
    const Grip& grip = m_grips[seat];
    const std::optional<Place> head = headOf(seat);
    m_awaitsHead[seat] = !head && !grip.lean().isNull();
    Hold hold;
    if (head && !grip.lean().isNull()) {
        const bool isRelative = turns(seat, m_devices[seat]);
        const auto angleOfStep = [&](Heading way) {
            return angleOf(isRelative ? turned(nearestHeading(head->angle), turnsBetween(Heading::North, way))
                                      : nearestHeading(angleAlong(seat, *head, pointOf(way))));
        };
        if (match().steering() == Steering::Steps) {
            const auto [first, second] = grip.ways();
            hold.aim = angleOfStep(*first);
            if (second)
                hold.detour = angleOfStep(*second);
        } else if (isRelative) {
            hold.turn = (grip.lean().x() > kTurningTilt) - (grip.lean().x() < -kTurningTilt);
        } else {
            hold.aim = angleAlong(seat, *head, grip.lean());
        }
    }
    match().hold(seat, hold, isPress);
}

} // namespace coil
