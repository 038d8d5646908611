#pragma once

#include "core/level/refusal.h"

#include <string>

namespace coil {

/// A line of a file, for messages.
struct SourcePlace {
    std::string file;
    int line = 1;

    SourcePlace below(int lines) const { return {file, line + lines}; }
    /// "file:line: cause"
    std::string message(const std::string& cause) const {
        return file + ':' + std::to_string(line) + ": " + cause;
    }
    [[noreturn]] void refuse(const std::string& cause) const { throw Refusal(message(cause)); }

    /// Runs something that knows nothing of files, and puts this place before its refusal.
    template <class Action>
    auto blame(Action action) const {
        try {
            return action();
        } catch (const Refusal& refusal) {
            refuse(refusal.what());
        }
    }
};

} // namespace coil
