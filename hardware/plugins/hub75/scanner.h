#pragma once

#include "hardware/plugins/hub75/bit_planes.h"

namespace coil::led::hub75 {

/// The lines and the clock, which a test replaces.
class Port {
public:
    virtual ~Port() = default;

    /// False on failure.
    virtual bool write(LineBits levels) = 0;
    virtual Clock::time_point now() = 0;
    /// To within a microsecond or so.
    virtual void waitUntil(Clock::time_point time) = 0;
};

/// Driver chips that stay dark until their registers are written.
enum class DriverChip : std::uint8_t { Plain, Fm6126a, Fm6127 };

/// Shifts flashes into the panels and lights them. One is lit while the next is shifted in.
class Scanner {
public:
    /// At full brightness, the share of its time for which a row is lit.
    static constexpr double kFullDuty = 0.75;

    /// A row that stays lit this much too long shows as a bright line.
    static constexpr std::chrono::microseconds kOverrun{500};

    /// Wakes the chips, darkens the panels and measures how long a write takes. The port must outlive it.
    Scanner(Port& port, Wiring wiring, DriverChip chip);

    Clock::duration writeTime() const;
    /// How many flashes have ended kOverrun late or more, because the thread was put aside.
    int overruns() const { return m_overruns; }

    /// Shows each flash once, and ends dark. Returns when the next refresh is due. The fewer flashes there
    /// are, the sooner that is, and the shorter each is, so that no LED's brightness depends on the others.
    /// Throws if a write has failed.
    Clock::time_point refresh(const BitPlanes& planes, double brightness);

    /// Also leaves black in the latches, since lines that are released may float. It neither allocates nor
    /// throws.
    void darken();

private:
    using Seconds = std::chrono::duration<double>;

    void writeRegister(unsigned word, int latchedClocks);
    /// How long a refresh takes if each unit is lit this long.
    Seconds timeNeeded(std::span<const BitPlanes::Flash> flashes, Seconds unit) const;
    void shift(std::span<const LineBits> columns);
    void endFlash();
    /// Waits for the end of the flash, and darkens it with this write.
    void endFlashWith(LineBits levels);
    void write(LineBits levels);

    Port& m_port;
    Wiring m_wiring;
    std::vector<LineBits> m_black;
    std::vector<LineBits> m_latched;
    LineBits m_address = 0;
    std::optional<Clock::time_point> m_litUntil;
    Seconds m_writeTime{};
    int m_overruns = 0;
    bool m_hasFailed = false;
};

} // namespace coil::led::hub75
