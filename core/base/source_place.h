#pragma once

#include "core/base/prefix_refusals.h"

namespace coil {

/// A line of a file, for messages.
struct SourcePlace {
    std::string file;
    int line = 1;

    SourcePlace below(int lines) const { return {file, line + lines}; }
    /// "file:line"
    std::string text() const { return file + ':' + std::to_string(line); }
    std::string message(const std::string& cause) const { return text() + ": " + cause; }
    [[noreturn]] void refuse(const std::string& cause) const { throw Refusal(message(cause)); }
    auto prefixRefusals(auto action) const { return coil::prefixRefusals(text(), action); }
};

} // namespace coil
