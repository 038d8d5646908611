#include "app/formats/films/lzw_packer.h"

#include <algorithm>

namespace coil {

void LzwPacker::begin(int indexBits, std::uint8_t commonIndex) {
    m_indexBits = indexBits;
    m_common = commonIndex;
    m_string = kNoCode;
    m_runLength = m_waitingBits = 0;
    m_waiting = 0;
    m_bytes.clear();
    m_codeBits = indexBits + 1;
    clear();
}

void LzwPacker::add(std::uint8_t index, int count) {
    while (count > 0) {
        if (const int known = static_cast<int>(m_runCodes.size()) - m_runLength;
            index == m_common && m_runLength > 0 && known > 0) {
            m_runLength += std::min(count, known);
            m_string = m_runCodes[m_runLength - 1];
            count -= std::min(count, known);
            continue;
        }
        if (m_string == kNoCode) {
            startString(index);
        } else if (const int longer = m_longer[m_string * 256 + index]; longer != 0) {
            m_string = longer;
            m_runLength = 0;
        } else {
            endString(index);
            startString(index);
        }
        --count;
    }
}

std::string_view LzwPacker::finish() {
    write(m_string);
    write(clearCode() + 1);
    if (m_waitingBits > 0)
        m_bytes.push_back(static_cast<char>(m_waiting));
    return m_bytes;
}

void LzwPacker::startString(std::uint8_t index) {
    m_string = index;
    m_runLength = index == m_common ? 1 : 0;
}

void LzwPacker::endString(std::uint8_t next) {
    write(m_string);
    if (m_nextCode == kMostCodes - 1)
        return clear();
    if (m_runLength > 0 && next == m_common)
        m_runCodes.push_back(m_nextCode);
    m_longer[m_usedSlots.emplace_back(m_string * 256 + next)] = m_nextCode++;
}

void LzwPacker::clear() {
    m_nextCode = clearCode() + 2;
    write(clearCode());
    m_codeBits = m_indexBits + 1;
    for (const int slot : m_usedSlots)
        m_longer[slot] = 0;
    m_usedSlots.clear();
    m_runCodes = {m_common};
}

void LzwPacker::write(int code) {
    m_waiting |= static_cast<std::uint32_t>(code) << m_waitingBits;
    for (m_waitingBits += m_codeBits; m_waitingBits >= 8; m_waitingBits -= 8, m_waiting >>= 8)
        m_bytes.push_back(static_cast<char>(m_waiting));
    if (m_nextCode >= 1 << m_codeBits)
        ++m_codeBits;
}

} // namespace coil
