#pragma once

#include "core/surface/surface.h"

#include <span>
#include <vector>

namespace coil {

/// How often something has happened on each cell of a surface.
class HeatMap {
public:
    /// The map as it is drawn.
    struct Glow {
        std::vector<std::uint8_t> warmth; ///< By cell: 0 where nothing happened, and 255 for `peak`.
        float peak = 0;                   ///< The count at the top of the scale.
    };

    HeatMap() = default;
    explicit HeatMap(const Surface& surface) : m_surface(surface), m_counts(surface.cellCount()) {}

    void add(std::span<const Cell> cells);
    /// This one must be of the same surface, or of none yet.
    HeatMap& operator+=(const HeatMap& other);

    const Surface& surface() const { return m_surface; }
    int operator[](Cell cell) const { return m_counts[cell]; }
    std::int64_t total() const { return m_total; }

    /// For what is frequent, such as traffic: each cell shows its own count.
    Glow sharp() const;
    /// For what is rare, such as deaths: each cell also shows those near it, so that one alone can be seen.
    Glow blurred() const;

private:
    Surface m_surface;
    std::vector<int> m_counts;
    std::int64_t m_total = 0;
};

} // namespace coil
