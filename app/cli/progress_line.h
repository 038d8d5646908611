#pragma once

#include <unistd.h>

#include <iostream>

namespace coil::cli {

/// An OnProgress that shows a percentage on a terminal, and wipes it when it is destroyed.
class ProgressLine {
public:
    ProgressLine() = default;
    ProgressLine(const ProgressLine&) = delete;
    ~ProgressLine() {
        if (m_shown >= 0)
            std::cerr << "    \r";
    }

    bool operator()(double share) {
        if (const int percent = static_cast<int>(100 * share); percent > m_shown && m_isTerminal) {
            m_shown = percent;
            std::cerr << percent << "%\r";
        }
        return true;
    }

private:
    bool m_isTerminal = isatty(STDERR_FILENO);
    int m_shown = -1;
};

} // namespace coil::cli
