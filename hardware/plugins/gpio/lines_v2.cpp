#include "hardware/plugins/gpio/chips.h"

#include <gpiod.h>

#include <array>
#include <system_error>

#ifndef GPIOD_LINE_BULK_MAX_LINES // libgpiod 2

namespace coil::led::gpio {
namespace {

template <class Object>
using Owned = std::unique_ptr<Object, void (*)(Object*)>;

std::optional<std::string> labelOf(const char* path) {
    const Owned<gpiod_chip> chip(gpiod_chip_open(path), gpiod_chip_close);
    const Owned<gpiod_chip_info> info(chip ? gpiod_chip_get_info(chip.get()) : nullptr, gpiod_chip_info_free);
    return info ? std::optional<std::string>(gpiod_chip_info_get_label(info.get())) : std::nullopt;
}

class Request final : public OutputLines, public InputLines {
public:
    /// Without initial levels, the lines are inputs.
    Request(std::span<const std::string> labels, LineBits lines, std::optional<LineBits> initial)
        : m_numbers(numbersOf(lines)) {
        const Owned<gpiod_chip> chip(gpiod_chip_open(findChip(labels, labelOf).c_str()), gpiod_chip_close);
        const Owned<gpiod_line_settings> settings(gpiod_line_settings_new(), gpiod_line_settings_free);
        const Owned<gpiod_line_config> config(gpiod_line_config_new(), gpiod_line_config_free);
        const Owned<gpiod_request_config> user(gpiod_request_config_new(), gpiod_request_config_free);
        if (!chip || !settings || !config || !user)
            failToRequest();
        gpiod_request_config_set_consumer(user.get(), kConsumer);
        gpiod_line_settings_set_direction(settings.get(),
                                          initial ? GPIOD_LINE_DIRECTION_OUTPUT : GPIOD_LINE_DIRECTION_INPUT);
        if (!initial) {
            gpiod_line_settings_set_bias(settings.get(), GPIOD_LINE_BIAS_PULL_UP);
            gpiod_line_settings_set_active_low(settings.get(), true);
        }
        for (const unsigned number : m_numbers) {
            gpiod_line_settings_set_output_value(settings.get(), valueOf(initial.value_or(0), number));
            if (gpiod_line_config_add_line_settings(config.get(), &number, 1, settings.get()) != 0)
                failToRequest();
        }
        m_request.reset(gpiod_chip_request_lines(chip.get(), user.get(), config.get()));
        if (!m_request)
            failToRequest();
    }

    bool write(LineBits levels) override {
        for (std::size_t index = 0; index < m_numbers.size(); ++index)
            m_values[index] = valueOf(levels, m_numbers[index]);
        return gpiod_line_request_set_values(m_request.get(), m_values.data()) == 0;
    }

    LineBits read() override {
        if (gpiod_line_request_get_values(m_request.get(), m_values.data()) != 0)
            throw std::system_error(errno, std::generic_category(), "the GPIO lines cannot be read");
        LineBits levels = 0;
        for (std::size_t index = 0; index < m_numbers.size(); ++index)
            levels |= LineBits{m_values[index] == GPIOD_LINE_VALUE_ACTIVE} << m_numbers[index];
        return levels;
    }

private:
    static gpiod_line_value valueOf(LineBits levels, unsigned number) {
        return levels >> number & 1 ? GPIOD_LINE_VALUE_ACTIVE : GPIOD_LINE_VALUE_INACTIVE;
    }

    std::vector<unsigned> m_numbers;
    Owned<gpiod_line_request> m_request{nullptr, gpiod_line_request_release};
    std::array<gpiod_line_value, kLastLine + 1> m_values{};
};

} // namespace

std::unique_ptr<OutputLines> requestOutputs(std::span<const std::string> labels, LineBits lines,
                                            LineBits initial) {
    return std::make_unique<Request>(labels, lines, initial);
}

std::unique_ptr<InputLines> requestInputs(std::span<const std::string> labels, LineBits lines) {
    return std::make_unique<Request>(labels, lines, std::nullopt);
}

} // namespace coil::led::gpio

#endif
