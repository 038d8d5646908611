#pragma once

#include "app/game/devices/sdl_subsystem.h"

#include <SDL.h>

#include <stdexcept>
#include <string>

namespace coil {

/// A gamepad that SDL takes for a real one, plugged in for as long as this object lives.
/// Gamepads must poll once to find it before it is pressed. Like a real pad's, its moves then queue up.
class VirtualPad {
public:
    /// SDL has no mapping for a plain joystick. Pads of one name are identical.
    enum class Kind : std::uint8_t { Gamepad, PlainJoystick };

    explicit VirtualPad(std::string name = "Virtual pad", Kind kind = Kind::Gamepad)
        : m_name(std::move(name)), m_kind(kind) {
        attach();
    }
    ~VirtualPad() { detach(); }

    void attach() {
        const bool plain = m_kind == Kind::PlainJoystick;
        SDL_VirtualJoystickDesc description{};
        description.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION;
        description.type = plain ? SDL_JOYSTICK_TYPE_UNKNOWN : SDL_JOYSTICK_TYPE_GAMECONTROLLER;
        description.naxes = plain ? 2 : SDL_CONTROLLER_AXIS_MAX;
        description.nbuttons = plain ? 10 : SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1;
        description.nhats = plain ? 1 : 0;
        description.name = m_name.c_str();
        m_joystick = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&description));
        if (!m_joystick)
            throw std::runtime_error(SDL_GetError());
        SDL_JoystickUpdate();
    }

    void detach() {
        for (int device = 0; m_joystick && device < SDL_NumJoysticks(); ++device) {
            if (SDL_JoystickGetDeviceInstanceID(device) == SDL_JoystickInstanceID(m_joystick)) {
                SDL_JoystickClose(m_joystick);
                SDL_JoystickDetachVirtual(device);
                m_joystick = nullptr;
            }
        }
    }

    /// A gamepad's buttons are SDL_CONTROLLER_BUTTON_ values; a plain joystick's count from 0.
    void hold(int button, bool down = true) {
        SDL_JoystickSetVirtualButton(m_joystick, button, down);
        SDL_JoystickUpdate();
    }
    void release(int button) { hold(button, false); }
    void press(int button) {
        hold(button);
        release(button);
    }

    /// From -1 to 1, with y downwards.
    void tilt(double x, double y) {
        SDL_JoystickSetVirtualAxis(m_joystick, 0, static_cast<Sint16>(x * SDL_JOYSTICK_AXIS_MAX));
        SDL_JoystickSetVirtualAxis(m_joystick, 1, static_cast<Sint16>(y * SDL_JOYSTICK_AXIS_MAX));
        SDL_JoystickUpdate();
    }

    /// Pulls a gamepad's right trigger, from 0 to 1.
    void pull(double share) {
        SDL_JoystickSetVirtualAxis(m_joystick, SDL_CONTROLLER_AXIS_TRIGGERRIGHT,
                                   static_cast<Sint16>((2 * share - 1) * SDL_JOYSTICK_AXIS_MAX));
        SDL_JoystickUpdate();
    }

    /// Takes an SDL_HAT_ value. Only a plain joystick has a hat.
    void pushHat(Uint8 position) {
        SDL_JoystickSetVirtualHat(m_joystick, 0, position);
        SDL_JoystickUpdate();
    }

private:
    SdlSubsystem m_sdl{SDL_INIT_JOYSTICK};
    std::string m_name;
    Kind m_kind;
    SDL_Joystick* m_joystick = nullptr;
};

} // namespace coil
