#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

// Binary arithmetic coding. Both directions have the same code(), so that one model serves both.

namespace coil::replay {

/// How likely a bit is to be 1, learnt from those before it: at first their mean, and later a moving one.
class Probability {
public:
    static constexpr int kBits = 16;

    std::uint32_t value() const { return m_value; }
    void learn(bool bit) {
        m_value += ((bit ? kCertain - kLeast : kLeast) - m_value) * kWeights[m_seen] >> kWeightBits;
        m_seen += m_seen + 1 < std::ssize(kWeights);
    }

private:
    static constexpr int kCertain = 1 << kBits;
    static constexpr int kLeast = 16;
    static constexpr int kWeightBits = 14;
    static constexpr auto kWeights = [] {
        std::array<int, 128> weights{};
        for (int seen = 0; int& weight : weights)
            weight = (1 << kWeightBits) / (2 + seen++);
        return weights;
    }();

    std::uint16_t m_value = kCertain / 2;
    std::uint16_t m_seen = 0;
};

/// The next four bytes lie in this range. A 1 takes its lower part.
class CodeRange {
public:
    std::uint32_t lastOfOne(Probability probability) const {
        return m_low + (std::uint64_t{m_high - m_low} * probability.value() >> Probability::kBits);
    }
    void narrow(bool bit, std::uint32_t lastOfOne) {
        m_low = bit ? m_low : lastOfOne + 1;
        m_high = bit ? lastOfOne : m_high;
    }
    bool isByteSettled() const { return (m_low ^ m_high) >> 24 == 0; }
    std::uint8_t firstByte() const { return m_low >> 24; }
    void dropByte() {
        m_low <<= 8;
        m_high = m_high << 8 | 0xFF;
    }

private:
    std::uint32_t m_low = 0;
    std::uint32_t m_high = UINT32_MAX;
};

class BitEncoder {
public:
    bool code(bool bit, Probability probability) {
        m_range.narrow(bit, m_range.lastOfOne(probability));
        for (; m_range.isByteSettled(); m_range.dropByte())
            m_bytes += static_cast<char>(m_range.firstByte());
        return bit;
    }
    std::string finish() const { return m_bytes + static_cast<char>(m_range.firstByte() + 1); }

private:
    CodeRange m_range;
    std::string m_bytes;
};

/// Reads zeros beyond the end of its bytes.
class BitDecoder {
public:
    explicit BitDecoder(std::string_view bytes) : m_bytes(bytes) {
        while (m_read < sizeof(m_window))
            takeByte();
    }

    bool code(bool /*unknown*/, Probability probability) {
        const std::uint32_t lastOfOne = m_range.lastOfOne(probability);
        const bool bit = m_window <= lastOfOne;
        for (m_range.narrow(bit, lastOfOne); m_range.isByteSettled(); m_range.dropByte())
            takeByte();
        return bit;
    }
    /// It has used as many bytes as an encoder would have written.
    bool isAtEnd() const { return m_read + 1 == m_bytes.size() + sizeof(m_window); }

private:
    void takeByte() {
        m_window = m_window << 8 | (m_read < m_bytes.size() ? static_cast<std::uint8_t>(m_bytes[m_read]) : 0);
        ++m_read;
    }

    CodeRange m_range;
    std::string_view m_bytes;
    std::size_t m_read = 0;
    std::uint32_t m_window = 0;
};

} // namespace coil::replay
