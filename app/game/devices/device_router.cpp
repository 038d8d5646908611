#include "app/game/devices/device_router.h"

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

void DeviceRouter::open(const Level& level, int people, int firstSeat) {
    m_dropIn = usesRule(level, rules::kDropIn);
    m_isTwoButton = findMode(level.mode)->isTwoButton;
    m_seating.open(people, m_dropIn, firstSeat);
    m_held = {};
    offerPads();
}

void DeviceRouter::offerPads() {
    const std::vector<int> pads = padsOnOffer();
    // Seating fills from the last seat, so the pads that are needed go in from the last too.
    for (auto count = std::min<std::size_t>(pads.size(), m_seating.people()); count > 0; --count)
        m_seating.plug(pads[count - 1], false);
}

void DeviceRouter::leaveIdleSeatsToBots(std::span<Control> seats) const {
    for (int seat = 0; seat < std::ssize(seats) && m_dropIn; ++seat)
        if (!m_seating.hasPad(seat) && m_seating.keysOf(seat) < 0)
            seats[seat] = Control::Bot;
}

void DeviceRouter::attach(LiveMatch& match) {
    m_match = &match;
    for (int seat = 0; seat < kMaxSeats; ++seat)
        passOnHeld(seat, false);
}

void DeviceRouter::pressKey(int set, Heading direction) {
    const int seat = m_seating.pressKeys(set);
    if (seat == kNoSeat || claim(seat))
        return;
    m_held[seat].pressKey(direction);
    steer(seat, direction, Device::Keys);
}

void DeviceRouter::releaseKey(int set, Heading direction) {
    if (const int seat = m_seating.seatOfKeys(set); seat != kNoSeat) {
        m_held[seat].releaseKey(direction);
        passOnHeld(seat, false);
    }
}

void DeviceRouter::pressKeyButton(int set, std::uint8_t buttons) {
    if (const int seat = m_seating.pressKeys(set); seat != kNoSeat && !claim(seat))
        match().input(seat).press(buttons);
}

void DeviceRouter::releaseAll() {
    m_held = {};
    attach(match());
}

void DeviceRouter::plug(int pad) {
    if (const int seat = m_seating.plug(pad, true); seat != kNoSeat)
        claim(seat);
    Q_EMIT padsChanged();
}

void DeviceRouter::unplug(int pad) {
    tiltPad(pad, {});
    if (const int seat = m_seating.unplug(pad); seat != kNoSeat) {
        if (m_dropIn)
            match().input(seat).leave();
        else if (pad >= kFirstPhone)
            match().input(seat).handOver();
        Q_EMIT left(m_dropIn || pad >= kFirstPhone);
    }
    Q_EMIT padsChanged();
}

void DeviceRouter::pressPad(int pad, Button button) {
    const int seat = m_seating.pressPad(pad);
    if (seat == kNoSeat || claim(seat))
        return;
    const auto push = [&](Heading direction) {
        m_held[seat].pressPad(direction);
        steer(seat, direction, Device::Pad);
    };
    SeatInput& input = match().input(seat);
    const bool byTurns = match().steering() == Steering::Turns;
    if (m_isTwoButton && (button == Button::TurnLeft || button == Button::TurnRight))
        return push(button == Button::TurnLeft ? Heading::West : Heading::East);
    switch (button) {
    case Button::Up: return push(Heading::North);
    case Button::Down: return push(Heading::South);
    case Button::Left: return push(Heading::West);
    case Button::Right: return push(Heading::East);
    case Button::TurnLeft: return byTurns ? input.turn(-1) : input.press(kSecondButton);
    case Button::TurnRight: return byTurns ? input.turn(1) : input.press(kFirstButton);
    case Button::HandOver: return toggleAssistance(seat);
    case Button::Back: return input.press(kSecondButton);
    default: return input.press(kFirstButton);
    }
}

void DeviceRouter::readPad(const Gamepads& pads, int pad) {
    const int side = m_isTwoButton ? pads.shoulders(pad) : 0;
    tiltPad(pad, side == 0 ? pads.stick(pad) : QPointF(side, 0));
}

void DeviceRouter::tiltPad(int pad, QPointF tilt) {
    const int seat = m_seating.seatOfPad(pad);
    if (seat == kNoSeat)
        return;
    const HeldDirections before = m_held[seat];
    m_held[seat].tilt(tilt);
    if (match().steering() == Steering::Steps ? before.ways() != m_held[seat].ways()
                                              : before.lean() != m_held[seat].lean()) {
        m_devices[seat] = Device::Pad;
        passOnHeld(seat, false);
    }
}

void DeviceRouter::resumeHeldDirections() {
    for (int seat = 0; seat < kMaxSeats; ++seat)
        if (m_awaitsHead[seat])
            passOnHeld(seat, false);
}

void DeviceRouter::toggleAssistance(int seat) {
    if (const Control control = match().controlOf(seat); control != Control::Bot)
        control == Control::Person ? match().input(seat).handOver() : match().input(seat).join();
}

int DeviceRouter::seatMissingPad() const {
    for (int seat = 0; seat < m_seating.people() && !m_dropIn; ++seat)
        if (m_seating.missesPad(seat) && match().controlOf(seat) == Control::Person)
            return seat;
    return kNoSeat;
}

Angle DeviceRouter::angleAlong(int /*seat*/, Place /*head*/, QPointF direction) const {
    return std::lround(std::atan2(direction.y(), direction.x()) / std::numbers::pi * 2 * kQuarterTurn);
}

DeviceRouter::Bearing DeviceRouter::bearingOf(int seat) const {
    return m_seating.hasPhone(seat) && m_devices[seat] == Device::Pad ? m_bearings[seat] : Bearing{};
}

Angle DeviceRouter::angleFor(int seat, Place head, QPointF direction) const {
    if (const std::optional<Heading> up = bearingOf(seat).up)
        return DeviceRouter::angleAlong(seat, head, direction) + angleOf(*up) - angleOf(Heading::North);
    return angleAlong(seat, head, direction);
}

std::optional<Place> DeviceRouter::headOf(int seat) const {
    const IndexedScene& indexed = match().indexedScene();
    for (const EntityId id : indexed.all(Kind::Body))
        if (const Entity& body = indexed.scene()[id]; body.seat() == seat && !body.isDying())
            return body.place;
    return std::nullopt;
}

bool DeviceRouter::claim(int seat) {
    if (match().controlOf(seat) != Control::Bot)
        return false;
    match().input(seat).join();
    Q_EMIT joined();
    return true;
}

void DeviceRouter::steer(int seat, Heading direction, Device device) {
    // Steering one's own snake is the natural way to take it back.
    match().input(seat).join();
    m_devices[seat] = device;
    if (match().steering() != Steering::Turns)
        passOnHeld(seat, true);
    else if (isRelative(seat))
        match().input(seat).turn(stepX(direction));
    else if (const std::optional<Place> head = headOf(seat))
        match().input(seat).aim(nearestHeading(angleFor(seat, *head, pointOf(direction))));
}

void DeviceRouter::passOnHeld(int seat, bool isPress) {
    const HeldDirections& held = m_held[seat];
    const std::optional<Place> head = headOf(seat);
    m_awaitsHead[seat] = !head && !held.lean().isNull();
    Hold hold;
    if (head && !held.lean().isNull()) {
        const auto angleOfStep = [&](Heading way) {
            return angleOf(isRelative(seat)
                               ? turned(nearestHeading(head->angle), turnsBetween(Heading::North, way))
                               : nearestHeading(angleFor(seat, *head, pointOf(way))));
        };
        if (match().steering() == Steering::Steps) {
            const auto [first, second] = held.ways();
            hold.aim = angleOfStep(*first);
            if (second)
                hold.detour = angleOfStep(*second);
        } else if (isRelative(seat)) {
            hold.turn = (held.lean().x() > kTurningTilt) - (held.lean().x() < -kTurningTilt);
        } else {
            hold.aim = angleFor(seat, *head, held.lean());
        }
    }
    match().input(seat).hold(hold, isPress);
}

} // namespace coil
