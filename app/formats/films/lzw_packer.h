#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace coil {

/// Compresses the pixels of a GIF's picture. It passes over a run of one chosen index at the cost of the
/// codes that it writes, where giflib would look up every pixel. Most of a film's picture is such runs.
class LzwPacker {
public:
    /// Indices have from 2 to 8 bits.
    void begin(int indexBits, std::uint8_t commonIndex);
    void add(std::uint8_t index, int count);
    /// After one pixel at least. The bytes are valid until the next begin().
    std::string_view finish();

private:
    static constexpr int kMostCodes = 4096;
    static constexpr int kNoCode = -1;

    int clearCode() const { return 1 << m_indexBits; }
    void startString(std::uint8_t index);
    void endString(std::uint8_t next);
    void clear();
    void write(int code);

    /// At 256 × a code + an index, the code of that string with the index added, or 0.
    std::vector<std::uint16_t> m_longer = std::vector<std::uint16_t>(std::size_t{kMostCodes} * 256);
    std::vector<int> m_usedSlots;
    std::vector<int> m_runCodes; ///< Of the runs of the common index, by their length less one.
    int m_indexBits = 8;
    std::uint8_t m_common = 0;
    int m_string = kNoCode; ///< What has been read and not yet written.
    int m_runLength = 0;    ///< Of that string, if it is a run of the common index.
    int m_nextCode = 0;
    int m_codeBits = 0;
    std::uint32_t m_waiting = 0;
    int m_waitingBits = 0;
    std::string m_bytes;
};

} // namespace coil
