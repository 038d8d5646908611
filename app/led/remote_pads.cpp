#include "app/led/remote_pads.h"

#include <SDL.h>

namespace coil::led {
namespace {

constexpr std::array<SDL_GameControllerButton, PadState::ButtonCount> kSdlButtons{
    SDL_CONTROLLER_BUTTON_DPAD_UP,
    SDL_CONTROLLER_BUTTON_DPAD_DOWN,
    SDL_CONTROLLER_BUTTON_DPAD_LEFT,
    SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
    SDL_CONTROLLER_BUTTON_A,
    SDL_CONTROLLER_BUTTON_B,
    SDL_CONTROLLER_BUTTON_X,
    SDL_CONTROLLER_BUTTON_Y,
    SDL_CONTROLLER_BUTTON_LEFTSHOULDER,
    SDL_CONTROLLER_BUTTON_RIGHTSHOULDER,
    SDL_CONTROLLER_BUTTON_START,
    SDL_CONTROLLER_BUTTON_BACK};

} // namespace

/// One of SDL's virtual joysticks. If SDL refuses to make it, it ignores the null that it is then given.
class RemotePads::Pad {
public:
    explicit Pad(const std::string& name) {
        SDL_VirtualJoystickDesc description{};
        description.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION;
        description.type = SDL_JOYSTICK_TYPE_GAMECONTROLLER;
        description.naxes = 2;
        description.nbuttons = SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1;
        description.name = name.c_str();
        m_joystick = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&description));
        SDL_JoystickUpdate(); // takes the stick's rest from this first reading
    }
    Pad(const Pad&) = delete;

    ~Pad() {
        const SDL_JoystickID instance = SDL_JoystickInstanceID(m_joystick);
        SDL_JoystickClose(m_joystick);
        for (int device = 0; device < SDL_NumJoysticks(); ++device)
            if (SDL_JoystickGetDeviceInstanceID(device) == instance)
                SDL_JoystickDetachVirtual(device);
    }

    void take(const PadState& state) {
        for (int axis = 0; const float tilt : {state.x, state.y})
            SDL_JoystickSetVirtualAxis(m_joystick, axis++,
                                       static_cast<Sint16>(qBound(-1.F, tilt, 1.F) * SDL_JOYSTICK_AXIS_MAX));
        for (int button = 0; button < PadState::ButtonCount; ++button)
            SDL_JoystickSetVirtualButton(m_joystick, kSdlButtons[button], state.held >> button & 1);
        SDL_JoystickUpdate();
    }

private:
    SdlSubsystem m_sdl{SDL_INIT_JOYSTICK};
    SDL_Joystick* m_joystick = nullptr;
};

RemotePads::RemotePads(const Output& output, Gamepads& gamepads) : m_gamepads(gamepads) {
    connect(&output, &Output::padMoved, this, &RemotePads::move);
}

RemotePads::~RemotePads() = default;

void RemotePads::move(const QString& destination, const PadState& state) {
    const std::pair key{destination, state.id};
    if (!state.present) {
        m_pads.erase(key);
    } else if (m_pads.contains(key) || std::ssize(m_pads) < kMaxPads) {
        if (std::unique_ptr<Pad>& pad = m_pads[key]; !pad) {
            pad = std::make_unique<Pad>(
                QString("%1 pad %2").arg(destination.section(':', 0, 0)).arg(state.id).toStdString());
            m_gamepads.poll(); // it must be found before it is pressed
        }
        m_pads[key]->take(state);
    }
    m_gamepads.poll();
}

} // namespace coil::led
