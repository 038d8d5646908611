#include "core/replay/file/packer.h"

#include "core/replay/file/bit_coder.h"

#include <bit>

// Each function here encodes the number that it is given, or decodes one, as its coder goes, and returns it.
// They are inlined to keep the coder in registers, which matters to every seek.

namespace coil::replay {
namespace {

[[gnu::always_inline]] inline bool codeBit(auto& coder, bool bit, Probability& probability) {
    bit = coder.code(bit, probability);
    probability.learn(bit);
    return bit;
}

/// Codes numbers below 2^63: first their width in bits, and then those bits after the leading one.
class NumberCoder {
public:
    [[gnu::always_inline]] std::uint64_t code(auto& coder, std::uint64_t number) {
        const int given = std::bit_width(number);
        int node = 1;
        for (int place = kWidthBits - 1; place >= 0; --place)
            node = 2 * node + codeBit(coder, given >> place & 1, m_widths[node]);
        const int width = node - kWidths;

        std::uint64_t head = width > 0;
        const std::uint64_t heads = width <= kShortWidth ? kShortHeads : kLongHeads;
        for (int place = width - 2; place >= 0; --place) {
            const bool bit = number >> place & 1;
            head =
                2 * head + (head < heads ? codeBit(coder, bit, m_heads[width][head]) : coder.code(bit, {}));
        }
        return head;
    }

private:
    static constexpr int kWidthBits = 6;
    static constexpr int kWidths = 1 << kWidthBits;
    // All the bits of a short number are learnt. In a long one, those after the first few are noise.
    static constexpr int kShortWidth = 7;
    static constexpr std::uint64_t kShortHeads = 1 << (kShortWidth - 1);
    static constexpr std::uint64_t kLongHeads = 8;

    std::array<Probability, kWidths> m_widths;
    std::array<std::array<Probability, kShortHeads>, kWidths> m_heads;
};

/// Guesses that a number is the one that last followed the same six, and codes it in full if it is not.
class PredictingCoder {
public:
    [[gnu::always_inline]] std::uint64_t code(auto& coder, std::uint64_t number) {
        Guess& guess = m_guesses[(m_recent << 16) * kScatter >> (64 - kGuessBits)];
        const bool isRight = codeBit(coder, number == guess.number, m_hitRates[guess.record]);
        number = isRight ? guess.number : m_fallback.code(coder, number);
        guess = {static_cast<std::uint32_t>(number), (2 * guess.record + isRight) % kRecords};
        m_recent = m_recent << 8 | (number & 0xFF);
        return number;
    }

private:
    static constexpr int kGuessBits = 11;
    static constexpr std::uint32_t kRecords = 16;
    static constexpr std::uint64_t kScatter = 0x9E37'79B9'7F4A'7C15;

    struct Guess {
        std::uint32_t number = 0;
        std::uint32_t record = 0; ///< Whether it was right, a bit for each of the last four times.
    };

    std::uint64_t m_recent = 0; ///< The low byte of each number.
    std::array<Guess, 1 << kGuessBits> m_guesses;
    std::array<Probability, kRecords> m_hitRates;
    NumberCoder m_fallback;
};

/// Signed numbers go in the order 0, -1, 1, -2, and so on.
template <class Number>
[[gnu::always_inline]] inline Number codeNumber(auto& coder, PredictingCoder& model, Number number) {
    if constexpr (std::is_signed_v<Number>) {
        const std::uint64_t rank =
            model.code(coder, number < 0 ? 2 * std::uint64_t(~number) + 1 : 2 * std::uint64_t(number));
        return static_cast<Number>(rank % 2 == 1 ? ~(rank / 2) : rank / 2);
    } else {
        return static_cast<Number>(model.code(coder, number));
    }
}

} // namespace

struct Packer::Model {
    struct Column {
        NumberCoder size;
        PredictingCoder numbers;
    };

    std::array<Column, Columns::kCount> columns;
    std::size_t numberCount = 0;
};

Packer::Packer() : m_model(std::make_unique<Model>()) {}

Packer::~Packer() = default;

void Packer::beginChapter() {
    std::construct_at(m_model.get());
}

std::string Packer::pack(Columns columns) {
    BitEncoder coder;
    columns.forEach([&, model = m_model->columns.data()](const auto& column) mutable {
        m_model->numberCount += model->size.code(coder, column.size());
        for (const auto number : column)
            codeNumber(coder, model->numbers, number);
        ++model;
    });
    return coder.finish();
}

Columns Packer::unpack(std::string_view bytes) {
    BitDecoder coder(bytes);
    Columns columns;
    columns.forEach([&, model = m_model->columns.data()](auto& column) mutable {
        const std::uint64_t size = model->size.code(coder, 0);
        require(size <= kMostNumbers - m_model->numberCount, "a block unpacks to more than it may");
        m_model->numberCount += size;
        column.resize(size);
        BitDecoder local = coder;
        for (auto& number : column)
            number = codeNumber(local, model->numbers, number);
        coder = local;
        ++model;
    });
    require(coder.isAtEnd(), "a block is malformed");
    return columns;
}

std::size_t Packer::numberCount() const {
    return m_model->numberCount;
}

} // namespace coil::replay
