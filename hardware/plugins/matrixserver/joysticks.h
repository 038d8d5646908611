#pragma once

#include "hardware/plugin/link.h"
#include "messages.pb.h"

namespace coil::led {

/// The joysticks that a server relays from its browser client. One that falls silent has left.
class Joysticks {
public:
    void hear(const matrixserver::Joystick& joystick, Host& host);
    void dropSilent(Host& host);

private:
    struct Heard {
        PadState state;
        Clock::time_point at;
    };

    std::map<int, Heard> m_heard;
};

} // namespace coil::led
