#include "hardware/plugins/matrixserver/cobs.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

namespace coil::led {
namespace {

using Word = std::uint64_t;
constexpr int kWordSize = sizeof(Word);
constexpr Word kOnes = 0x0101'0101'0101'0101;
/// The code of a block that is full, and so stands for no zero.
constexpr int kFullBlock = 255;

static_assert(std::endian::native == std::endian::little);

/// The high bit of each byte that is zero.
Word zerosIn(Word word) {
    constexpr Word kLowBits = 0x7f * kOnes;
    return ~(((word & kLowBits) + kLowBits) | word | kLowBits);
}

/// How many of the first bytes are zero, in steps of four words.
std::size_t blankStretch(Bytes bytes) {
    std::size_t count = 0;
    for (std::array<Word, 4> words{}; count + sizeof words <= bytes.size(); count += sizeof words) {
        std::memcpy(words.data(), &bytes[count], sizeof words);
        if ((words[0] | words[1] | words[2] | words[3]) != 0)
            break;
    }
    return count;
}

} // namespace

/// Each zero becomes the code of the block after it. Frames are mostly black, so this goes a word at a time.
Bytes stuff(Bytes message, std::vector<std::uint8_t>& buffer) {
    buffer.resize(std::max(buffer.size(), message.size() + message.size() / (kFullBlock - 1) + 2));
    std::uint8_t* code = buffer.data();
    std::uint8_t* out = code + 1;
    const auto openBlockAt = [&code](std::uint8_t* next) {
        *code = static_cast<std::uint8_t>(next - code);
        code = next;
    };
    for (const std::uint8_t* in = message.data(), *end = in + message.size(); in != end;) {
        if (end - in < kWordSize || out + kWordSize - code >= kFullBlock) {
            if (*in == 0)
                openBlockAt(out);
            *out++ = *in++;
            if (out - code == kFullBlock)
                openBlockAt(out++);
            continue;
        }
        Word word = 0;
        std::memcpy(&word, in, kWordSize);
        if (word == 0) {
            const std::size_t zeros = kWordSize + blankStretch({in + kWordSize, end});
            std::memset(out, 1, zeros);
            openBlockAt(out);
            in += zeros;
            out += zeros;
            code = out - 1;
            continue;
        }
        std::memcpy(out, &word, kWordSize);
        for (Word zeros = zerosIn(word); zeros != 0; zeros &= zeros - 1)
            openBlockAt(out + std::countr_zero(zeros) / 8);
        in += kWordSize;
        out += kWordSize;
    }
    openBlockAt(out);
    *out++ = 0;
    return {buffer.data(), out};
}

std::optional<std::vector<std::uint8_t>> unstuff(Bytes stuffed) {
    std::vector<std::uint8_t> message;
    while (!stuffed.empty()) {
        const std::size_t code = stuffed.front();
        if (code == 0 || code > stuffed.size())
            return std::nullopt;
        message.insert(message.end(), stuffed.begin() + 1, stuffed.begin() + code);
        stuffed = stuffed.subspan(code);
        if (code != kFullBlock && !stuffed.empty())
            message.push_back(0);
    }
    return message;
}

} // namespace coil::led
