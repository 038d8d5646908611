#pragma once

#include "hardware/plugins/hub75/scanner.h"
#include "tests/hardware/receivers/hub75_panel.h"

#include <utility>

namespace coil::led::hub75 {

/// Lines that lead to simulated panels, and a clock that only writes and waits move.
class SimulatedPort : public Port {
public:
    std::vector<receivers::Hub75Panel> chains;
    Clock::duration writeTime = std::chrono::microseconds(1);
    std::int64_t writes = 0;
    Clock::duration stall{}; ///< The next wait takes this much too long.

    bool write(LineBits levels) override {
        ++writes;
        m_now += writeTime;
        for (receivers::Hub75Panel& chain : chains)
            chain.set(levels, m_now.time_since_epoch().count());
        return true;
    }
    Clock::time_point now() override { return m_now; }
    void waitUntil(Clock::time_point time) override {
        m_now = std::max(m_now, time) + std::exchange(stall, {});
    }

private:
    Clock::time_point m_now;
};

} // namespace coil::led::hub75
