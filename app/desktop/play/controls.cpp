#include "app/desktop/play/controls.h"

#include "app/desktop/play/mode_guide.h"
#include "core/rules/drop_in.h"
#include "core/rules/modes.h"

namespace coil {

using Button = Gamepads::Button;

Controls::Controls(Services& services, Showing& showing, const ViewModel& view)
    : m_services(services), m_showing(showing), m_view(view) {}

void Controls::open(const Level& level, int people) {
    m_dropIn = usesRule(level, rules::kDropIn);
    m_padsTurn = guideTo(level.mode).padsTurn;
    m_seating.open(people, m_dropIn);
    offerPads();
}

void Controls::offerPads() {
    // Seating fills from the last seat, so the pads that are needed go in from the last too.
    std::vector<int> pads;
    for (int pad = 0; pad < kMaxPads && std::ssize(pads) < m_seating.people(); ++pad)
        if (m_services.pads.isConnected(pad))
            pads.insert(pads.begin(), pad);
    for (const int pad : pads)
        m_seating.plug(pad, false);
}

void Controls::pressKey(int set, Command command) {
    const int seat = m_seating.pressKeys(set);
    if (seat == kNoSeat || claim(seat))
        return;
    if (const auto direction = directionOf(command))
        steer(seat, *direction, Device::Keys);
    else
        match().submit(seat, {Input::Action::Pulse});
}

void Controls::pressPad(int pad, Button button) {
    const int seat = m_seating.pressPad(pad);
    if (seat == kNoSeat || claim(seat))
        return;
    switch (button) {
    case Button::Up: return steer(seat, Heading::North, Device::Pad);
    case Button::Down: return steer(seat, Heading::South, Device::Pad);
    case Button::Left: return steer(seat, Heading::West, Device::Pad);
    case Button::Right: return steer(seat, Heading::East, Device::Pad);
    case Button::TurnLeft: return match().turn(seat, -1);
    case Button::TurnRight: return match().turn(seat, 1);
    case Button::HandOver: return toggleAssistance(seat);
    default: return match().submit(seat, {Input::Action::Pulse});
    }
}

void Controls::plug(int pad) {
    if (const int seat = m_seating.plug(pad, true); seat != kNoSeat)
        claim(seat);
    Q_EMIT padsChanged();
}

void Controls::unplug(int pad) {
    if (const int seat = m_seating.unplug(pad); seat != kNoSeat) {
        m_services.speaker.play(Sfx::Leave);
        if (m_dropIn)
            match().setControl(seat, Control::Bot);
        else
            Q_EMIT padLost();
    }
    Q_EMIT padsChanged();
}

int Controls::strandedSeat() const {
    for (int seat = 0; seat < m_seating.people() && !m_dropIn; ++seat)
        if (m_seating.missesPad(seat))
            return seat;
    return kNoSeat;
}

void Controls::leaveIdleSeatsToBots(std::span<Control> seats) const {
    for (int seat = 0; seat < std::ssize(seats) && m_dropIn; ++seat)
        if (!m_seating.hasPad(seat) && m_seating.keysOf(seat) < 0)
            seats[seat] = Control::Bot;
}

void Controls::toggleAssistance(int seat) {
    if (const Control control = match().controlOf(seat); control != Control::Bot)
        match().setControl(seat, control == Control::Person ? Control::Assisted : Control::Person);
}

std::vector<ControlHint> Controls::hints() const {
    std::vector<ControlHint> hints;
    for (const int seat : match().people()) {
        ControlHint& hint = hints.emplace_back(ControlHint{seat});
        if (m_seating.hasPad(seat)) {
            hint.keys = {tr("Pad")};
            hint.meaning = turns(seat, Device::Pad) ? tr("left and right to turn") : tr("to steer");
        } else if (const int set = m_seating.keysOf(seat); set >= 0) {
            using namespace command;
            for (const Command key :
                 turns(seat, Device::Keys) ? std::vector{Left, Right} : std::vector{Up, Left, Down, Right})
                hint.keys.append(m_services.keys.label(set, key));
            hint.meaning = turns(seat, Device::Keys) ? tr("to turn") : tr("to steer");
        } else {
            hint.meaning = tr("needs a pad");
        }
    }
    return hints;
}

bool Controls::turns(int seat, Device device) const {
    const Preferences::Steering steering = m_services.preferences.steeringOf(seat);
    return steering == Preferences::Steering::Turning ||
           (steering == Preferences::Steering::Automatic && device == Device::Pad && m_padsTurn);
}

bool Controls::claim(int seat) {
    if (match().controlOf(seat) != Control::Bot)
        return false;
    match().setControl(seat, Control::Person);
    m_services.speaker.play(Sfx::Join);
    return true;
}

void Controls::steer(int seat, Heading direction, Device device) {
    const World& world = match().world();
    // Steering one's own snake is the natural way to take it back.
    match().setControl(seat, Control::Person);
    if (turns(seat, device))
        match().turn(seat, stepX(direction));
    else if (const Snake* snake = seat < world.seatCount() ? world.snakeOf(seat) : nullptr)
        match().aim(seat, m_view.headingFor(seat, world.surface().locate(snake->head.cell).face, direction));
}

} // namespace coil
