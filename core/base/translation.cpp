#include "core/base/translation.h"

#include <atomic>
#include <cstddef>

namespace coil {
namespace {

std::atomic<Translator> translatorInUse;

std::string translationOf(Phrase phrase) {
    const Translator translator = translatorInUse;
    return translator ? translator(phrase) : phrase.text;
}

} // namespace

void setTranslator(Translator translator) {
    translatorInUse = translator;
}

std::string wordedWith(Phrase phrase, std::initializer_list<std::string> parts) {
    const std::string pattern = translationOf(phrase);
    std::string text;
    for (std::size_t at = 0; at < pattern.size(); ++at) {
        if (const auto part = static_cast<std::size_t>(pattern[at + 1] - '1');
            pattern[at] == '%' && part < parts.size()) {
            text += std::data(parts)[part];
            ++at;
        } else {
            text += pattern[at];
        }
    }
    return text;
}

std::string wordedName(std::string_view name) {
    return translationOf({"Names", std::string(name).c_str()});
}

} // namespace coil
