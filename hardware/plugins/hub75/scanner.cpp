#include "hardware/plugins/hub75/scanner.h"

#include <algorithm>
#include <utility>

namespace coil::led::hub75 {
namespace {

/// A picture with few flashes is refreshed no faster than this, which leaves the processor to the game.
constexpr std::chrono::microseconds kShortestPeriod(4000);
constexpr int kWritesPerFlash = 4;
/// Each period ends with time to sleep. Linux stops a real-time thread that takes over 95% of its core, and a
/// row would stay lit meanwhile.
constexpr double kPeriodPerWork = 1.1;

} // namespace

Scanner::Scanner(Port& port, Wiring wiring, DriverChip chip)
    : m_port(port), m_wiring(std::move(wiring)), m_black(m_wiring.columns), m_latched(m_black) {
    if (chip == DriverChip::Fm6126a) {
        writeRegister(0x7fff, 11);
        writeRegister(0x0040, 12);
    } else if (chip == DriverChip::Fm6127) {
        writeRegister(0xffce, 11);
        writeRegister(0xe062, 12);
        writeRegister(0x5f00, 10);
    }
    darken();
    // The median, since the thread may be put aside during some.
    std::array<Seconds, 15> times;
    for (Seconds& time : times) {
        const Clock::time_point start = m_port.now();
        shift(m_black);
        time = Seconds(m_port.now() - start) / (2 * m_wiring.columns);
    }
    std::ranges::sort(times);
    m_writeTime = times[times.size() / 2];
}

Clock::duration Scanner::writeTime() const {
    return std::chrono::round<Clock::duration>(m_writeTime);
}

Clock::time_point Scanner::refresh(const BitPlanes& planes, double brightness) {
    const auto flashes = planes.flashes().first(brightness > 0 ? planes.flashes().size() : 0);
    const double unitShare = kFullDuty * brightness / (m_wiring.rows * planes.depth().top());
    // No flash can be shorter than a write.
    // Longer flashes need a longer period, which needs longer flashes. It settles, since the duty is below 1.
    Seconds period =
        std::clamp<Seconds>(m_writeTime / std::max(unitShare, 1e-9), kShortestPeriod, kLongestPeriod);
    for (Seconds needed; (needed = kPeriodPerWork * timeNeeded(flashes, period * unitShare)) > period;)
        period = needed * 1.02;

    const Clock::time_point start = m_port.now();
    for (const BitPlanes::Flash& flash : flashes) {
        const bool isLatched = std::ranges::equal(flash.columns, m_latched);
        if (!isLatched)
            shift(flash.columns);
        endFlash();
        m_address = m_wiring.addressOf(flash.row);
        if (!isLatched)
            write(m_wiring.blank | m_wiring.latch);
        write(m_wiring.blank);
        std::ranges::copy(flash.columns, m_latched.begin());
        // Both edges of the flash come one write after the clock is read.
        m_litUntil = m_port.now() + std::chrono::round<Clock::duration>(period * unitShare * flash.units);
        write(0);
    }
    endFlash();
    if (m_hasFailed)
        throw std::runtime_error("the GPIO lines cannot be written");
    return start + std::chrono::round<Clock::duration>(period);
}

void Scanner::darken() {
    m_litUntil.reset();
    shift(m_black);
    write(m_wiring.blank | m_wiring.latch);
    write(m_wiring.blank);
    std::ranges::fill(m_latched, 0);
}

/// The number of clocks for which the latch is held says which register takes the word.
void Scanner::writeRegister(unsigned word, int latchedClocks) {
    m_address = m_wiring.addressOf(1);
    for (int column = 0; column < m_wiring.columns; ++column) {
        const LineBits levels = m_wiring.blank |
                                (word >> (15 - column % 16) & 1 ? m_wiring.allColours() : 0) |
                                (column >= m_wiring.columns - latchedClocks ? m_wiring.latch : 0);
        write(levels);
        write(levels | m_wiring.clock);
    }
    write(m_wiring.blank);
}

Scanner::Seconds Scanner::timeNeeded(std::span<const BitPlanes::Flash> flashes, Seconds unit) const {
    const Seconds shiftTime = 2 * m_wiring.columns * m_writeTime;
    Seconds time{};
    Seconds lit{};
    for (std::span<const LineBits> latched = m_latched; const BitPlanes::Flash& flash : flashes) {
        time += std::max(lit, std::ranges::equal(flash.columns, latched) ? Seconds() : shiftTime) +
                kWritesPerFlash * m_writeTime;
        lit = unit * flash.units;
        latched = flash.columns;
    }
    return time + lit;
}

/// Every write sets all lines, so ending a flash in passing costs none.
void Scanner::shift(std::span<const LineBits> columns) {
    const Clock::duration oneWrite = writeTime();
    const Clock::time_point start = m_port.now();
    for (const LineBits colours : columns) {
        for (const LineBits clock : {LineBits{0}, m_wiring.clock}) {
            if (m_litUntil && m_port.now() + oneWrite > *m_litUntil)
                endFlashWith(colours | clock);
            else
                write(colours | clock | (m_litUntil ? 0 : m_wiring.blank));
        }
    }
    // The processor's speed drifts. A stall must not count in full.
    const Seconds measured = Seconds(m_port.now() - start) / (2 * m_wiring.columns);
    m_writeTime += (std::min(measured, 2 * m_writeTime) - m_writeTime) / 256;
}

void Scanner::endFlash() {
    if (m_litUntil)
        endFlashWith(0);
}

void Scanner::endFlashWith(LineBits levels) {
    const Clock::time_point end = std::exchange(m_litUntil, std::nullopt).value_or(Clock::time_point());
    m_port.waitUntil(end);
    write(levels | m_wiring.blank);
    m_overruns += m_port.now() - end >= kOverrun;
}

void Scanner::write(LineBits levels) {
    m_hasFailed |= !m_port.write(levels | m_address);
}

} // namespace coil::led::hub75
