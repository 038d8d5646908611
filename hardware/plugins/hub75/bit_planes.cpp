#include "hardware/plugins/hub75/bit_planes.h"

#include <algorithm>
#include <numeric>

namespace coil::led::hub75 {
namespace {

// In bytes of linear light:
constexpr int kFaintest = 3; ///< Darker is black.
constexpr int kDim = 12;     ///< Walls are darker, and bodies brighter.

} // namespace

int bitsFor(const Wiring& wiring, Clock::duration writeTime) {
    int bits = kMostBits;
    while (bits > 1 && wiring.plainWrites(bits) * writeTime > kLongestPeriod)
        --bits;
    return bits;
}

std::array<int, kBytesPerLed> quantise(Bytes led, Depth depth) {
    const int peak = std::ranges::max(led);
    const auto levelOf = [&](int byte) {
        if (depth.saturated) // something dim takes one colour only, which makes the walls blue
            return peak >= kFaintest && (peak < kDim ? byte == peak : 7 * byte >= peak) ? depth.top() : 0;
        const int level = (byte * depth.top() + 127) / 255;
        const bool wouldVanish = peak >= kFaintest && peak * depth.top() < 128;
        return wouldVanish && 2 * byte >= peak ? 1 : level;
    };
    return {levelOf(led[0]), levelOf(led[1]), levelOf(led[2])};
}

BitPlanes::BitPlanes(Wiring wiring, Depth depth)
    : m_wiring(std::move(wiring)), m_depth(depth), m_planes(m_wiring.rows * depth.bits * m_wiring.columns) {}

void BitPlanes::draw(const Payload& payload) {
    std::ranges::fill(m_planes, 0);
    std::int64_t levels = 0;
    for (const Area& area : payload.areas) {
        // The columns that are shifted first fall off the end of a shorter chain.
        int length = 0;
        for (const Area& other : payload.areas)
            length += other.chain == area.chain ? other.width : 0;
        levels += drawArea(area, payload.bytes.subspan(area.start, area.size()),
                           m_wiring.columns - length + area.x);
    }
    const double asked = std::accumulate(payload.bytes.begin(), payload.bytes.end(), 0U) / 255.0;
    m_gain = levels > 0 ? static_cast<double>(levels) / m_depth.top() / asked : 1;
    listFlashes();
}

std::span<LineBits> BitPlanes::planeOf(int row, int bit) {
    return std::span(m_planes).subspan((row * m_depth.bits + bit) * m_wiring.columns, m_wiring.columns);
}

std::int64_t BitPlanes::drawArea(const Area& area, Bytes bytes, int firstColumn) {
    std::int64_t sum = 0;
    for (int y = 0; y < area.height; ++y) {
        const LineBits* lines = &m_wiring.colours[area.chain][y / m_wiring.rows * kBytesPerLed];
        for (int x = 0; x < area.width; ++x) {
            const Bytes led = bytes.subspan((y * area.width + x) * kBytesPerLed, kBytesPerLed);
            if ((led[0] | led[1] | led[2]) == 0)
                continue;
            const std::array levels = quantise(led, m_depth);
            for (int colour = 0; colour < kBytesPerLed; ++colour) {
                sum += levels[colour];
                for (int bit = 0; bit < m_depth.bits; ++bit)
                    planeOf(y % m_wiring.rows, bit)[firstColumn + x] |=
                        levels[colour] >> bit & 1 ? lines[colour] : 0;
            }
        }
    }
    return sum;
}

void BitPlanes::listFlashes() {
    m_flashes.clear();
    for (int row = 0; row < m_wiring.rows; ++row) {
        const std::size_t first = m_flashes.size();
        for (int bit = 0; bit < m_depth.bits; ++bit) {
            const std::span<const LineBits> plane = planeOf(row, bit);
            if (std::ranges::all_of(plane, std::logical_not()))
                continue;
            const auto ofRow = std::span(m_flashes).subspan(first);
            const auto same = std::ranges::find_if(
                ofRow, [plane](const Flash& flash) { return std::ranges::equal(flash.columns, plane); });
            if (same != ofRow.end())
                same->units += 1 << bit;
            else
                m_flashes.push_back({row, 1 << bit, plane});
        }
    }
}

} // namespace coil::led::hub75
