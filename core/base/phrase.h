#pragma once

namespace coil {

/// English text for players, which the application translates. Write it as `Phrase("Context", "Text")`, so
/// that `lupdate -tr-function-alias QT_TRANSLATE_NOOP+=Phrase` finds it.
struct Phrase {
    constexpr Phrase() = default;
    constexpr Phrase(const char* inContext, const char* english) : context(inContext), text(english) {}

    const char* context = "";
    const char* text = "";
};

} // namespace coil
