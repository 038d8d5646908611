#include "app/game/devices/gamepads.h"

#include "app/base/logging.h"

#include <SDL.h>

#include <algorithm>

namespace coil {
namespace {

using namespace std::chrono_literals;
using Button = Gamepads::Button;

// The kernel queues what a pad does between polls, so a slow poll delays a tap but does not lose it.
constexpr auto kPollWithPads = 40ms;
constexpr auto kPollWithoutPads = 250ms;

// Shares of a trigger's travel. The gap between them keeps a trembling finger from pressing twice.
constexpr double kTriggerPress = 0.6;
constexpr double kTriggerRelease = 0.4;

/// In the order of Heading.
constexpr std::array kDirections{Button::Right, Button::Down, Button::Left, Button::Up};

std::optional<Gamepads::Key> padKeyOf(int sdlButton) {
    using enum Gamepads::Key;
    switch (sdlButton) {
    case SDL_CONTROLLER_BUTTON_DPAD_UP: return Up;
    case SDL_CONTROLLER_BUTTON_DPAD_DOWN: return Down;
    case SDL_CONTROLLER_BUTTON_DPAD_LEFT: return Left;
    case SDL_CONTROLLER_BUTTON_DPAD_RIGHT: return Right;
    case SDL_CONTROLLER_BUTTON_A: return A;
    case SDL_CONTROLLER_BUTTON_B: return B;
    case SDL_CONTROLLER_BUTTON_X: return X;
    case SDL_CONTROLLER_BUTTON_Y: return Y;
    case SDL_CONTROLLER_BUTTON_START: return Start;
    case SDL_CONTROLLER_BUTTON_BACK: return Select;
    case SDL_CONTROLLER_BUTTON_LEFTSHOULDER: return LB;
    case SDL_CONTROLLER_BUTTON_RIGHTSHOULDER: return RB;
    case SDL_CONTROLLER_BUTTON_LEFTSTICK: return LS;
    case SDL_CONTROLLER_BUTTON_RIGHTSTICK: return RS;
    default: return std::nullopt;
    }
}

std::string textOf(const char* text) {
    return text ? text : "";
}

std::string modelOf(int device) {
    std::array<char, 33> guid{};
    SDL_JoystickGetGUIDString(SDL_JoystickGetDeviceGUID(device), guid.data(), guid.size());
    return guid.data();
}

/// Gives a joystick that SDL does not know the layout usual for arcade sticks and plain USB pads.
/// Pedals and motion sensors also pose as joysticks, and get none.
void guessMapping(int device) {
    SDL_Joystick* joystick = SDL_JoystickOpen(device);
    if (!joystick)
        return;
    const int buttons = SDL_JoystickNumButtons(joystick);
    const bool steers = SDL_JoystickNumAxes(joystick) >= 2 || SDL_JoystickNumHats(joystick) > 0;
    SDL_JoystickClose(joystick);
    if (buttons < 1 || !steers)
        return;
    // A mapping's GUID leaves out the checksum of the device's name, and * stands for that name.
    const std::string mapping =
        modelOf(device).replace(4, 4, "0000") +
        ",*,leftx:a0,lefty:a1,dpup:h0.1,dpright:h0.2,dpdown:h0.4,dpleft:h0.8,"
        "a:b0,b:b1,x:b2,y:b3,leftshoulder:b4,rightshoulder:b5," +
        (buttons >= 10 ? "lefttrigger:b6,righttrigger:b7,back:b8,start:b9," : "back:b6,start:b7,");
    SDL_GameControllerAddMapping(mapping.c_str());
}

using Controller = std::unique_ptr<SDL_GameController, decltype(&SDL_GameControllerClose)>;

} // namespace

struct Gamepads::Pad {
    Controller controller;
    SDL_JoystickID instance = 0;
    QPointF tilt;
    bool awaitsY = false; ///< The stick's x has changed, and its y may be about to.
    Stick stick;
    std::array<bool, kKeyCount> held{};
};

Gamepads::Gamepads(QObject* parent) : QObject(parent) {
    connect(&m_idleTimer, &QTimer::timeout, this, &Gamepads::poll);
}

Gamepads::~Gamepads() = default;

Gamepads::Layout Gamepads::standardLayout() {
    Layout layout;
    for (int button = 0; button < kButtonCount; ++button)
        layout[button] = static_cast<Button>(button);
    return layout;
}

void Gamepads::start() {
    if (m_sdl)
        return;
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1"); // SDL has no window to be in front
    if (!m_sdl.emplace(SDL_INIT_GAMECONTROLLER).running()) {
        qWarning("Gamepads are not available: %s", SDL_GetError());
        m_sdl.reset();
    }
    poll();
}

void Gamepads::poll() {
    if (!m_sdl)
        return;
    for (SDL_Event event; SDL_PollEvent(&event);)
        handle(event);
    if (std::exchange(m_devicesChanged, false))
        adoptNewDevices();
    bool anyPad = false;
    for (int pad = 0; pad < kMaxPads; ++pad) {
        if (m_pads[pad]) {
            anyPad = true;
            readStick(pad);
        }
    }
    m_idleTimer.start(anyPad ? kPollWithPads : kPollWithoutPads);
}

void Gamepads::setDeadZone(double radius) {
    m_deadZone = qBound(kMinDeadZone, radius, kMaxDeadZone);
}

QString Gamepads::name(int pad) const {
    const Pad* found = find(pad);
    return found ? QString::fromUtf8(SDL_GameControllerName(found->controller.get())) : QString();
}

int Gamepads::shoulders(int pad) const {
    const Pad* found = find(pad);
    return found ? heldOf(*found, Button::TurnRight, Button::TurnLeft) : 0;
}

QPointF Gamepads::stick(int pad) const {
    const Pad* found = find(pad);
    if (!found)
        return {};
    const QPointF buttons(heldOf(*found, Button::Right, Button::Left),
                          heldOf(*found, Button::Down, Button::Up));
    return Stick::beyondDeadZone(buttons.isNull() ? found->tilt : buttons, m_deadZone);
}

int Gamepads::heldOf(const Pad& pad, Button button, Button opposite) const {
    int sum = 0;
    for (int key = 0; key < kKeyCount; ++key)
        if (pad.held[key])
            sum += (m_layout[key] == button) - (m_layout[key] == opposite);
    return sum;
}

const Gamepads::Pad* Gamepads::find(int pad) const {
    return pad >= 0 && pad < kMaxPads ? m_pads[pad].get() : nullptr;
}

std::optional<int> Gamepads::numberOf(int instance) const {
    for (int pad = 0; pad < kMaxPads; ++pad)
        if (m_pads[pad] && m_pads[pad]->instance == instance)
            return pad;
    return std::nullopt;
}

void Gamepads::handle(const SDL_Event& event) {
    switch (event.type) {
    case SDL_JOYDEVICEADDED: m_devicesChanged = true; break;
    case SDL_JOYDEVICEREMOVED:
        if (const auto pad = numberOf(event.jdevice.which)) {
            m_pads[*pad].reset();
            m_numbers.release(*pad);
            m_devicesChanged = true; // a ninth may be waiting
            qCDebug(devicesLog) << "Pad" << *pad << "was unplugged";
            Q_EMIT disconnected(*pad);
        }
        break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        if (const auto pad = numberOf(event.cbutton.which))
            if (const auto key = padKeyOf(event.cbutton.button))
                onKey(*pad, *key, event.cbutton.state == SDL_PRESSED);
        break;
    case SDL_CONTROLLERAXISMOTION:
        if (const auto pad = numberOf(event.caxis.which))
            onAxis(*pad, event.caxis.axis, event.caxis.value);
        break;
    default: break;
    }
}

void Gamepads::adoptNewDevices() {
    for (int device = 0; device < SDL_NumJoysticks(); ++device) {
        const SDL_JoystickID instance = SDL_JoystickGetDeviceInstanceID(device);
        if (numberOf(instance))
            continue;
        if (!SDL_IsGameController(device))
            guessMapping(device);
        Controller controller(SDL_GameControllerOpen(device), SDL_GameControllerClose);
        if (!controller)
            continue;
        const auto pad =
            m_numbers.claim({modelOf(device), textOf(SDL_GameControllerGetSerial(controller.get())),
                             textOf(SDL_GameControllerPath(controller.get()))});
        if (!pad)
            return;
        m_pads[*pad] = std::make_unique<Pad>(Pad{std::move(controller), instance});
        qCDebug(devicesLog) << "Pad" << *pad << "is" << name(*pad);
        Q_EMIT connected(*pad);
    }
}

void Gamepads::onKey(int pad, Key key, bool down) {
    const int index = static_cast<int>(key);
    if (std::exchange(m_pads[pad]->held[index], down) || !down)
        return;
    if (const std::optional<Button> button = m_layout[index])
        Q_EMIT pressed(pad, *button);
    Q_EMIT keyPressed(pad, key);
}

// One movement arrives as x and then y. Reading the stick between the two would see a place it never was.
// SDL repeats an axis's resting value before its first real one, which is no movement.
void Gamepads::onAxis(int pad, int sdlAxis, int value) {
    Pad& state = *m_pads[pad];
    const double tilt = static_cast<double>(value) / SDL_JOYSTICK_AXIS_MAX;
    if (sdlAxis == SDL_CONTROLLER_AXIS_LEFTX) {
        if (state.awaitsY)
            readStick(pad);
        state.tilt.setX(tilt);
        state.awaitsY = true;
    } else if (sdlAxis == SDL_CONTROLLER_AXIS_LEFTY && tilt != state.tilt.y()) {
        state.tilt.setY(tilt);
        readStick(pad);
    } else if (sdlAxis == SDL_CONTROLLER_AXIS_TRIGGERLEFT || sdlAxis == SDL_CONTROLLER_AXIS_TRIGGERRIGHT) {
        const Key key = sdlAxis == SDL_CONTROLLER_AXIS_TRIGGERLEFT ? Key::LT : Key::RT;
        onKey(pad, key, tilt > (state.held[static_cast<int>(key)] ? kTriggerRelease : kTriggerPress));
    }
}

void Gamepads::readStick(int pad) {
    Pad& state = *m_pads[pad];
    state.awaitsY = false;
    if (const auto heading = state.stick.read(state.tilt, m_deadZone, Stick::Time(SDL_GetTicks64())))
        Q_EMIT pressed(pad, kDirections[indexOf(*heading)]);
}

} // namespace coil
