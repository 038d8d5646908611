#pragma once

#include "core/base/refusal.h"

#include <charconv>
#include <map>
#include <optional>
#include <string>

namespace coil::led {

/// A destination taken apart: `scheme://host:port?name=value&name=value`.
struct Address {
    std::string scheme;
    std::string host;
    std::optional<int> port;
    std::map<std::string, std::string> options;

    std::string text(const std::string& option, const std::string& otherwise) const {
        return options.contains(option) ? options.at(option) : otherwise;
    }

    /// Empty when the option is not given. Throws Refusal.
    std::optional<int> integer(const std::string& option, int least, int most) const {
        if (!options.contains(option))
            return std::nullopt;
        const std::string& digits = options.at(option);
        int number = 0;
        const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), number);
        if (error != std::errc() || end != digits.data() + digits.size() || number < least || number > most)
            throw Refusal(option + " must be a whole number from " + std::to_string(least) + " to " +
                          std::to_string(most));
        return number;
    }
};

} // namespace coil::led
