#include "app/desktop/play/controls.h"

#include "app/game/match_words.h"
#include "core/modes/modes.h"

namespace coil {
namespace {

/// A mouse that is only bumped does not take over from the keys.
constexpr double kLeastMousePixels = 16;

} // namespace

Controls::Controls(Services& services, const ViewModel& view) : m_services(services), m_view(view) {
    connect(this, &DeviceRouter::joined, this, [this] { m_services.speaker.play(sounds::kJoin); });
    connect(this, &DeviceRouter::left, this, [this] { m_services.speaker.play(sounds::kLeave); });
}

void Controls::open(const Level& level, int people, int firstSeat) {
    m_padsTurn = findMode(level.mode)->padsTurn;
    m_abilities = termsOf(level).abilities;
    m_mouse.reset();
    m_mouseSteers = false;
    DeviceRouter::open(level, people, firstSeat);
}

std::vector<int> Controls::padsOnOffer() const {
    std::vector<int> pads;
    for (int pad = 0; pad < kMaxPads; ++pad)
        if (m_services.pads.isConnected(pad))
            pads.push_back(pad);
    return pads;
}

void Controls::press(int set, Command command) {
    const std::optional<Heading> direction = directionOf(command);
    if (!direction)
        return pressKeyButton(set, command == command::Parry ? kSecondButton : kFirstButton);
    m_mouseSteers &= seating().seatOfKeys(set) != mouseSeat();
    pressKey(set, *direction);
}

void Controls::release(int set, Command command) {
    if (const std::optional<Heading> direction = directionOf(command))
        releaseKey(set, *direction);
}

void Controls::poll() {
    const int seat = mouseSeat();
    for (int pad = 0; pad < kMaxPads; ++pad) {
        readPad(m_services.pads, pad);
        m_mouseSteers &= seating().seatOfPad(pad) != seat || m_services.pads.stick(pad).isNull();
    }
    // A hand that is still on its way from the Play button must not cut the opening short.
    if (!m_mouseSteers || seat == kNoSeat || match().awaitsFirstKey())
        return;
    const Camera* camera = m_view.cameraOf(seat);
    if (const std::optional<Place> head = headOf(seat); head && camera)
        match().input(seat).hold({.aim = camera->angleTowards(*head, *m_mouse)}, false);
}

int Controls::mouseSeat() const {
    const int seat = seating().seatOfKeys(0);
    const bool isPerson = seat != kNoSeat && match().controlOf(seat) != Control::Bot;
    return isPerson && match().steering() == Steering::Free && !isTwoButton() ? seat : kNoSeat;
}

void Controls::point(QPointF pixel) {
    m_mouseSteers |= m_mouse && (pixel - *m_mouse).manhattanLength() > kLeastMousePixels;
    if (m_mouseSteers || !m_mouse)
        m_mouse = pixel;
}

void Controls::click(std::uint8_t buttons) {
    if (const int seat = mouseSeat(); seat != kNoSeat)
        match().input(seat).press(buttons);
}

std::vector<ControlHint> Controls::hints() const {
    std::vector<ControlHint> hints;
    for (const int seat : match().people())
        hints.push_back(steeringHint(seat));
    if (hints.size() == 1) // For several people, the gauges alone name the buttons.
        for (const int seat = hints.front().seat; const Terms::Ability& ability : m_abilities)
            hints.push_back({seat, {buttonLabel(seat, ability.button)}, translated(ability.title)});
    return hints;
}

QString Controls::buttonLabel(int seat, std::uint8_t button) const {
    const bool isSecond = button == kSecondButton;
    if (m_mouseSteers && seat == mouseSeat())
        return isSecond ? tr("Right click") : tr("Click");
    if (seating().hasPhone(seat))
        return tr("Phone");
    if (seating().hasPad(seat) || seating().keysOf(seat) < 0)
        return m_services.padBindings.label(isSecond ? Gamepads::Button::Back : Gamepads::Button::Accept);
    return m_services.keys.label(seating().keysOf(seat), isSecond ? command::Parry : command::Pulse);
}

bool Controls::turns(int seat, Device device) const {
    const Preferences::Steering steering = m_services.preferences.steeringOf(seat);
    return m_view.chases() || steering == Preferences::Steering::Turning ||
           (steering == Preferences::Steering::Automatic &&
            (device == Device::Pad ? m_padsTurn : isTwoButton()));
}

Angle Controls::angleAlong(int seat, Place head, QPointF direction) const {
    const Angle onMap = DeviceRouter::angleAlong(seat, head, direction);
    const Camera* camera = m_view.cameraOf(seat);
    if (!camera)
        return onMap;
    return match().steering() == Steering::Free
               ? camera->angleAlong(head, QVector2D(direction))
               : angleOf(camera->headingOnFace(head.face, nearestHeading(onMap)));
}

ControlHint Controls::steeringHint(int seat) const {
    const bool walks = match().steering() == Steering::Steps;
    const QString steers = walks                 ? tr("hold to walk")
                           : seat == mouseSeat() ? tr("or the mouse to steer")
                                                 : tr("to steer");
    if (seating().hasPhone(seat))
        return {seat, {tr("Phone")}, tr("to steer")};
    if (seating().hasPad(seat))
        return {seat, {tr("Pad")}, turns(seat, Device::Pad) ? tr("left and right to turn") : steers};
    const int set = seating().keysOf(seat);
    if (set < 0)
        return {seat, {}, tr("needs a pad")};

    using namespace command;
    const bool onlyTurns = turns(seat, Device::Keys) && !walks;
    ControlHint hint{seat, {}, onlyTurns ? tr("to turn") : steers};
    for (const Command key : onlyTurns ? std::vector{Left, Right} : std::vector{Up, Left, Down, Right})
        hint.keys.append(m_services.keys.label(set, key));
    return hint;
}

} // namespace coil
