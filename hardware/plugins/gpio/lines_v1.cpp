#include "hardware/plugins/gpio/chips.h"

#include <gpiod.h>

#include <array>
#include <system_error>

#ifdef GPIOD_LINE_BULK_MAX_LINES // libgpiod 1.6

namespace coil::led::gpio {
namespace {

using Chip = std::unique_ptr<gpiod_chip, decltype(&gpiod_chip_close)>;

Chip openChip(const char* path) {
    return {gpiod_chip_open(path), gpiod_chip_close};
}

std::optional<std::string> labelOf(const char* path) {
    const Chip chip = openChip(path);
    return chip ? std::optional<std::string>(gpiod_chip_label(chip.get())) : std::nullopt;
}

/// Always set as a whole: in this version, setting one line of a bulk drives all the others low.
class Bulk final : public OutputLines, public InputLines {
public:
    Bulk(std::span<const std::string> labels, LineBits lines, int type, int flags, LineBits initial)
        : m_chip(openChip(findChip(labels, labelOf).c_str())), m_numbers(numbersOf(lines)) {
        const gpiod_line_request_config config{kConsumer, type, flags};
        spread(initial);
        if (!m_chip || gpiod_chip_get_lines(m_chip.get(), m_numbers.data(), m_numbers.size(), &m_bulk) != 0 ||
            gpiod_line_request_bulk(&m_bulk, &config, m_values.data()) != 0)
            failToRequest();
    }

    bool write(LineBits levels) override {
        spread(levels);
        return gpiod_line_set_value_bulk(&m_bulk, m_values.data()) == 0;
    }

    LineBits read() override {
        if (gpiod_line_get_value_bulk(&m_bulk, m_values.data()) != 0)
            throw std::system_error(errno, std::generic_category(), "the GPIO lines cannot be read");
        LineBits levels = 0;
        for (std::size_t index = 0; index < m_numbers.size(); ++index)
            levels |= LineBits{m_values[index] != 0} << m_numbers[index];
        return levels;
    }

private:
    void spread(LineBits levels) {
        for (std::size_t index = 0; index < m_numbers.size(); ++index)
            m_values[index] = levels >> m_numbers[index] & 1;
    }

    Chip m_chip; ///< Closing it releases the lines.
    std::vector<unsigned> m_numbers;
    gpiod_line_bulk m_bulk{};
    std::array<int, kLastLine + 1> m_values{};
};

} // namespace

std::unique_ptr<OutputLines> requestOutputs(std::span<const std::string> labels, LineBits lines,
                                            LineBits initial) {
    return std::make_unique<Bulk>(labels, lines, GPIOD_LINE_REQUEST_DIRECTION_OUTPUT, 0, initial);
}

std::unique_ptr<InputLines> requestInputs(std::span<const std::string> labels, LineBits lines) {
    return std::make_unique<Bulk>(labels, lines, GPIOD_LINE_REQUEST_DIRECTION_INPUT,
                                  GPIOD_LINE_REQUEST_FLAG_ACTIVE_LOW | GPIOD_LINE_REQUEST_FLAG_BIAS_PULL_UP,
                                  0);
}

} // namespace coil::led::gpio

#endif
