#pragma once

#include "hardware/plugin/link.h"
#include "messages.pb.h"

namespace coil::led {

/// The joysticks that a server relays from its browser client. One that falls silent has left.
class Joysticks {
public:
    void update(const matrixserver::Joystick& joystick, Host& host);
    void dropSilent(Host& host);

private:
    struct Report {
        PadState state;
        Clock::time_point at;
    };

    std::map<int, Report> m_reports;
};

} // namespace coil::led
