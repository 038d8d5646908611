#include "app/formats/films/colour_table.h"

#include <algorithm>
#include <cmath>

namespace coil {

void ColourTable::choose(std::span<const Rgb> pixels, int most) {
    count(pixels);
    m_colours.clear();
    if (m_used.empty())
        return;

    std::vector<Group> groups{groupOf(m_used)};
    while (std::ssize(groups) < most) {
        Group& worst = *std::ranges::max_element(groups, {}, &Group::spread);
        if (worst.spread == 0)
            break;
        const std::span<int> upper = std::ranges::partition(
            worst.bins, [&](int bin) { return levelOf(bin, worst.widest) < worst.mean[worst.widest]; });
        worst = groupOf(worst.bins.first(worst.bins.size() - upper.size()));
        groups.push_back(groupOf(upper));
    }

    for (const Group& group : groups) {
        for (const int bin : group.bins)
            m_bins[bin].index = m_colours.size();
        const auto level = [&group](int channel) {
            return static_cast<std::uint8_t>(std::lround(group.mean[channel]));
        };
        m_colours.push_back({level(0), level(1), level(2)});
    }
}

void ColourTable::count(std::span<const Rgb> pixels) {
    for (const int bin : m_used)
        m_bins[bin] = {};
    m_used.clear();
    for (const Rgb pixel : pixels) {
        Bin& bin = m_bins[binOf(pixel)];
        if (bin.count++ == 0)
            m_used.push_back(binOf(pixel));
        bin.sums = {bin.sums[0] + pixel.red, bin.sums[1] + pixel.green, bin.sums[2] + pixel.blue};
    }
}

ColourTable::Group ColourTable::groupOf(std::span<int> bins) const {
    Group group{bins};
    for (int channel = 0; channel < 3; ++channel) {
        double pixels = 0;
        double sum = 0;
        for (const int bin : bins) {
            pixels += m_bins[bin].count;
            sum += m_bins[bin].sums[channel];
        }
        group.mean[channel] = sum / pixels;
        double spread = 0;
        for (const int bin : bins)
            spread += m_bins[bin].count * std::pow(levelOf(bin, channel) - group.mean[channel], 2);
        if (spread > group.spread) {
            group.widest = channel;
            group.spread = spread;
        }
    }
    return group;
}

} // namespace coil
