#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <utility>
#include <vector>

namespace receivers {

/// Broadcom's numbers.
struct Hub75Pins {
    int outputEnable;
    int clock;
    int latch;
    std::array<int, 5> address;
    std::array<int, 6> colours; ///< R1, G1, B1, R2, G2, B2.
};

inline constexpr std::array<Hub75Pins, 3> kRegularChains{
    {{18, 17, 4, {22, 23, 24, 25, 15}, {11, 27, 7, 8, 9, 10}},
     {18, 17, 4, {22, 23, 24, 25, 15}, {12, 5, 6, 19, 13, 20}},
     {18, 17, 4, {22, 23, 24, 25, 15}, {14, 2, 3, 26, 16, 21}}}};
inline constexpr Hub75Pins kAdafruitHat{4, 17, 21, {22, 26, 27, 20, 24}, {5, 13, 6, 12, 16, 23}};
inline constexpr Hub75Pins kAdafruitHatPwm{18, 17, 21, {22, 26, 27, 20, 24}, {5, 13, 6, 12, 16, 23}};

/// One chain of panels as its electronics see the lines: a shift register, a latch, and a pair of rows that
/// is lit.
class Hub75Panel {
public:
    Hub75Panel(const Hub75Pins& pins, int width, int height)
        : m_pins(pins), m_height(height), m_shifted(width), m_latched(width), m_light(3 * width * height) {}

    /// One bit for each line. `time` is in any unit.
    void set(std::uint64_t levels, std::int64_t time) {
        const auto rises = [&](int line) { return (levels & ~m_levels) >> line & 1; };
        const bool wasLit = isEnabled();
        const int oldRow = row();
        if (wasLit)
            shine(time - m_time);
        const bool clocks = rises(m_pins.clock);
        const std::uint64_t before = std::exchange(m_levels, levels);
        m_time = time;
        if (clocks) {
            m_shifted.erase(m_shifted.begin());
            m_shifted.push_back(coloursIn(before)); // data must be there before the edge
            m_latchedClocks += isHigh(m_pins.latch);
        }
        m_ghosts += (wasLit || isEnabled()) && (row() != oldRow || isHigh(m_pins.latch));
        if (isHigh(m_pins.latch))
            m_latched = m_shifted;
        else if (m_latchedClocks > 0)
            m_registers[std::exchange(m_latchedClocks, 0)] = lastWord();
    }

    /// For how long each colour of each LED has been lit, row by row. It then starts again from 0.
    std::vector<std::int64_t> takeLight() {
        return std::exchange(m_light, std::vector<std::int64_t>(m_light.size()));
    }
    /// Writes that changed the row or the latch while it was lit.
    int ghosts() const { return m_ghosts; }
    /// A driver chip's, by the number of clocks for which the latch was held.
    const std::map<int, unsigned>& registers() const { return m_registers; }
    bool isEnabled() const { return !isHigh(m_pins.outputEnable); }
    /// Even lines that float could then light nothing.
    bool holdsBlack() const { return m_latched == std::vector<int>(m_latched.size()); }

private:
    bool isHigh(int line) const { return m_levels >> line & 1; }
    int row() const {
        int number = 0;
        for (int bit = 0; bit < 5; ++bit)
            number += isHigh(m_pins.address[bit]) << bit;
        return number % (m_height / 2);
    }
    int coloursIn(std::uint64_t levels) const {
        int colours = 0;
        for (int bit = 0; bit < 6; ++bit)
            colours += static_cast<int>(levels >> m_pins.colours[bit] & 1) << bit;
        return colours;
    }
    unsigned lastWord() const {
        unsigned word = 0;
        for (auto column = m_shifted.end() - 16; column != m_shifted.end(); ++column)
            word = 2 * word + (*column == 0b111111);
        return word;
    }
    void shine(std::int64_t time) {
        for (std::size_t x = 0; x < m_latched.size(); ++x)
            for (int bit = 0; m_latched[x] >> bit != 0; ++bit)
                m_light[3 * ((row() + bit / 3 * m_height / 2) * m_latched.size() + x) + bit % 3] +=
                    (m_latched[x] >> bit & 1) * time;
    }

    Hub75Pins m_pins;
    int m_height;
    std::uint64_t m_levels = std::uint64_t{1} << m_pins.outputEnable;
    std::int64_t m_time = 0;
    std::vector<int> m_shifted; ///< What came first has reached the left end.
    std::vector<int> m_latched;
    std::vector<std::int64_t> m_light;
    std::map<int, unsigned> m_registers;
    int m_latchedClocks = 0;
    int m_ghosts = 0;
};

} // namespace receivers
