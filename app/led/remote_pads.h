#pragma once

#include "app/game/devices/gamepads.h"
#include "hardware/output/output.h"

namespace coil::led {

/// Plugs the pads that an Output hears of, such as arcade buttons, into Gamepads, where they are like any
/// other.
class RemotePads : public QObject {
public:
    /// Both must outlive it.
    RemotePads(const Output& output, Gamepads& gamepads);
    ~RemotePads() override;

    /// A pad is plugged in when it first moves. `destination` tells its source from others.
    void move(const QString& destination, const PadState& state);

private:
    class Pad;

    Gamepads& m_gamepads;
    std::map<std::pair<QString, int>, std::unique_ptr<Pad>> m_pads;
};

} // namespace coil::led
