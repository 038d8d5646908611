#pragma once

#include "hardware/plugins/gpio/lines.h"

#include <array>

namespace coil::led::hub75 {

using gpio::LineBits;

/// Which lines lead to the panels, and how much they drive. Chains share all but their colour lines.
struct Wiring {
    /// Throws Refusal for an unknown pin map, and for areas that it cannot drive.
    Wiring(const std::string& pinMap, std::span<const Area> areas);

    LineBits blank = 0; ///< The output enable, which is high for dark.
    LineBits clock = 0;
    LineBits latch = 0;
    LineBits joined = 0; ///< A line that is soldered to `blank`. It must be an input, or the two would fight.
    std::vector<LineBits> address; ///< A first.
    /// For each chain: red, green and blue of the upper half, then of the lower.
    std::vector<std::array<LineBits, 6>> colours;

    int columns = 0; ///< Of the longest chain.
    int rows = 0;    ///< Addresses. Each lights a row in both halves of a panel.

    LineBits addressOf(int row) const;
    LineBits allColours() const;
    LineBits allLines() const { return blank | clock | latch | addressOf(rows - 1) | allColours(); }

    /// The writes of a plain driver, which shifts every plane of every row.
    int plainWrites(int bits) const { return bits * rows * (2 * columns + 4); }
};

} // namespace coil::led::hub75
