#pragma once

#include "core/base/phrase.h"

#include <string>

// For the messages that core puts together itself, such as findings. They are English until a program sets a
// translator, so they must never reach a file or decide anything.

namespace coil {

using Translator = std::string (*)(Phrase);

/// Null returns to English.
void setTranslator(Translator translator);

/// Translates the phrase, and puts the parts in the places of %1 to %9.
std::string wordedWith(Phrase phrase, std::initializer_list<std::string> parts);

/// The same, for any mixture of texts and whole numbers.
std::string worded(Phrase phrase, const auto&... parts) {
    [[maybe_unused]] const auto textOfPart = []<class Part>(const Part& part) {
        if constexpr (std::is_integral_v<Part>)
            return std::to_string(part);
        else
            return std::string(part);
    };
    return wordedWith(phrase, {textOfPart(parts)...});
}

/// Translates a name that a level file uses, such as "food-zone". In English it stays as it is.
std::string wordedName(std::string_view name);

} // namespace coil
