#pragma once

#include "hardware/plugin/link.h"

namespace coil::led {

/// Cleans up one contact. A change counts once two readings in a row show it, which passes over a spike, and
/// then stands for as long as a contact may bounce.
class Debouncer {
public:
    explicit Debouncer(Clock::duration bounce) : m_bounce(bounce) {}

    /// Returns whether the button counts as pressed.
    bool read(bool closed, Clock::time_point now) {
        if (closed != m_pressed && closed == m_lastReading && now >= m_steadyAt) {
            m_pressed = closed;
            m_steadyAt = now + m_bounce;
        }
        m_lastReading = closed;
        return m_pressed;
    }

private:
    Clock::duration m_bounce;
    Clock::time_point m_steadyAt;
    bool m_pressed = false;
    bool m_lastReading = false;
};

} // namespace coil::led
