#include "core/look/heat_map.h"

#include <cmath>

namespace coil {
namespace {

/// A count of one shows even beside a hundred.
constexpr float kLeastWarmth = 0.1F;

HeatMap::Glow glowOf(const auto& counts) {
    HeatMap::Glow glow{std::vector<std::uint8_t>(counts.size()),
                       counts.empty() ? 0 : static_cast<float>(std::ranges::max(counts))};
    for (std::size_t cell = 0; cell < counts.size(); ++cell)
        if (counts[cell] > 0)
            glow.warmth[cell] =
                static_cast<std::uint8_t>(255 * std::max(counts[cell] / glow.peak, kLeastWarmth));
    return glow;
}

} // namespace

void HeatMap::add(std::span<const Cell> cells) {
    for (const Cell cell : cells)
        ++m_counts[cell];
    m_total += std::ssize(cells);
}

HeatMap& HeatMap::operator+=(const HeatMap& other) {
    m_surface = other.m_surface;
    m_counts.resize(other.m_counts.size());
    std::ranges::transform(m_counts, other.m_counts, m_counts.begin(), std::plus());
    m_total += other.m_total;
    return *this;
}

HeatMap::Glow HeatMap::sharp() const {
    return glowOf(m_counts);
}

HeatMap::Glow HeatMap::blurred() const {
    const int reach = std::min({std::clamp(static_cast<int>(std::sqrt(m_surface.cellCount()) / 24), 1, 12),
                                m_surface.faceWidth(), m_surface.faceHeight()});
    std::vector<float> spread(m_counts.size());
    for (Cell middle = 0; middle < std::ssize(m_counts); ++middle) {
        if (m_counts[middle] == 0)
            continue;
        for (int y = -reach; y <= reach; ++y)
            for (int x = -reach; x <= reach; ++x)
                if (const std::optional<Place> place =
                        m_surface.shifted(m_surface.placeOf({middle}), x * kUnitsPerCell, y * kUnitsPerCell))
                    spread[m_surface.cellAt(*place)] +=
                        m_counts[middle] * std::exp(-2.5F * (x * x + y * y) / (reach * reach));
    }
    return glowOf(spread);
}

} // namespace coil
