#pragma once

#include "hardware/plugins/hub75/wiring.h"

namespace coil::led::hub75 {

inline constexpr int kMostBits = 8;
/// Of refreshes that do not flicker.
inline constexpr std::chrono::milliseconds kLongestPeriod(10);

struct Depth {
    int bits = 1;
    /// Each colour is fully on or off, so that all the planes of a row are one.
    bool saturated = false;

    int top() const { return (1 << bits) - 1; }
};

/// The most bits with which even the busiest picture does not flicker, and at least one.
int bitsFor(const Wiring& wiring, Clock::duration writeTime);

/// An LED's three levels, from 0 to Depth::top(). What is lit at all stays lit.
std::array<int, kBytesPerLed> quantise(Bytes led, Depth depth);

/// A picture as the flashes that show it, by binary code modulation: bit k of a row is lit for 2^k units.
/// A plane that is black has no flash, and equal planes of a row share one.
class BitPlanes {
public:
    struct Flash {
        int row = 0;
        int units = 0;
        std::span<const LineBits> columns; ///< The colour lines, in the order of shifting.
    };

    BitPlanes(Wiring wiring, Depth depth);

    void draw(const Payload& payload);

    /// Row by row. Valid until the next picture.
    std::span<const Flash> flashes() const { return m_flashes; }
    Depth depth() const { return m_depth; }
    /// The picture's light as a multiple of what its bytes asked for.
    double gain() const { return m_gain; }

private:
    std::span<LineBits> planeOf(int row, int bit);
    /// Returns the sum of its levels.
    std::int64_t drawArea(const Area& area, Bytes bytes, int firstColumn);
    void listFlashes();

    Wiring m_wiring;
    Depth m_depth;
    std::vector<LineBits> m_planes;
    std::vector<Flash> m_flashes;
    double m_gain = 1;
};

} // namespace coil::led::hub75
