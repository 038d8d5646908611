#pragma once

#include "core/base/refusal.h"
#include "core/base/wording.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

namespace coil {

/// Adds an option whose text goes to `read`. A Refusal from there is reported as wrong usage.
template <class Read>
CLI::Option* addOption(CLI::App& command, const std::string& name, const std::string& valueName,
                       const std::string& help, Read read) {
    const auto readAll = [name, read](const CLI::results_t& texts) {
        try {
            for (const std::string& text : texts)
                read(text);
        } catch (const Refusal& refusal) {
            throw CLI::ValidationError(name, refusal.what());
        }
        return true;
    };
    return command.add_option(name, CLI::callback_t(readAll), help)->type_name(valueName);
}

/// Always in base ten, where CLI11 would read 010 as eight. Throws Refusal.
template <class Integer>
Integer integerBetween(Integer least, Integer most, std::string_view text) {
    const auto number = parseInteger<Integer>(text);
    if (!number || *number < least || *number > most)
        throw Refusal(inQuotes(text) + " is not a whole number from " + std::to_string(least) + " to " +
                      std::to_string(most));
    return *number;
}

} // namespace coil
