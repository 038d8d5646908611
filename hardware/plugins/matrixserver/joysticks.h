#pragma once

#include "hardware/plugin/link.h"
#include "messages.pb.h"

namespace coil::led {

/// The joysticks that a server relays from its browser client. The browser reports only changes, so
/// one that is silent is still there.
class Joysticks {
public:
    void update(const matrixserver::Joystick& joystick, Host& host);

private:
    std::map<int, PadState> m_states;
};

} // namespace coil::led
