#include "hardware/plugins/gpio/chips.h"

#include <algorithm>
#include <cstring>
#include <filesystem>

namespace coil::led::gpio {

std::vector<std::string> chipLabels(const Address& address) {
    if (address.options.contains("chip"))
        return {address.options.at("chip")};
    return {"pinctrl-rp1", "pinctrl-bcm2711", "pinctrl-bcm2835"};
}

std::string findChip(std::span<const std::string> labels,
                     const std::function<std::optional<std::string>(const char* path)>& labelOf) {
    std::string others;
    for (const std::filesystem::path& device : std::filesystem::directory_iterator("/dev")) {
        if (!device.filename().string().starts_with("gpiochip"))
            continue;
        const std::optional<std::string> label = labelOf(device.c_str());
        if (!label && errno == EACCES)
            throw Refusal(device.string() + " may not be opened; join the group gpio");
        if (label && std::ranges::count(labels, *label) > 0)
            return device;
        if (label)
            others += (others.empty() ? "" : ", ") + *label;
    }
    throw Refusal(others.empty() ? "this computer has no GPIO chip"
                                 : "the GPIO chip was not found; add ?chip=LABEL with one of: " + others);
}

std::vector<unsigned> numbersOf(LineBits lines) {
    std::vector<unsigned> numbers;
    for (int line = 0; line <= kLastLine; ++line)
        if (lines & bitOf(line))
            numbers.push_back(line);
    return numbers;
}

void failToRequest() {
    if (errno == EBUSY)
        throw std::runtime_error("a GPIO line is in use; gpioinfo shows by what");
    throw Refusal(errno == EINVAL ? "the GPIO chip lacks one of these lines"
                                  : std::string("the GPIO lines cannot be used: ") + std::strerror(errno));
}

} // namespace coil::led::gpio
