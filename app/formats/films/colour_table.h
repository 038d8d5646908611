#pragma once

#include "core/look/palette.h"

namespace coil {

/// Chooses a few colours to stand for many, by cutting them at their mean until there are enough groups.
/// Where there are few already, and they are more than three levels apart, they stay exact.
class ColourTable {
public:
    /// `most` is at most 256.
    void choose(std::span<const Rgb> pixels, int most);

    std::span<const Rgb> colours() const { return m_colours; }
    /// For one of the pixels that the colours were chosen for.
    std::uint8_t indexOf(Rgb pixel) const { return m_bins[binOf(pixel)].index; }

private:
    static constexpr int kBits = 6; ///< Of each channel.

    struct Bin {
        std::array<std::int64_t, 3> sums{};
        int count = 0;
        std::uint8_t index = 0;
    };
    struct Group {
        std::span<int> bins;
        std::array<double, 3> mean{};
        int widest = 0;    ///< The channel in which it spreads most.
        double spread = 0; ///< The sum of squared errors in that channel.
    };

    static int binOf(Rgb pixel) {
        constexpr int kDropped = 8 - kBits;
        return (pixel.red >> kDropped << kBits | pixel.green >> kDropped) << kBits | pixel.blue >> kDropped;
    }
    void count(std::span<const Rgb> pixels);
    Group groupOf(std::span<int> bins) const;
    double levelOf(int bin, int channel) const {
        return static_cast<double>(m_bins[bin].sums[channel]) / m_bins[bin].count;
    }

    std::vector<Bin> m_bins = std::vector<Bin>(1 << 3 * kBits);
    std::vector<int> m_used; ///< The bins that have pixels.
    std::vector<Rgb> m_colours;
};

} // namespace coil
