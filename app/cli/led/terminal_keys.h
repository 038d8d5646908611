#pragma once

#include "app/led/remote_pads.h"

#include <QSocketNotifier>

#include <termios.h>

namespace coil::cli {

/// Makes a pad of the keys that are typed, if standard input is a terminal and the program is in front.
class TerminalKeys {
public:
    /// The pads must outlive it.
    explicit TerminalKeys(led::RemotePads& pads);
    /// Leaves the terminal as it was.
    ~TerminalKeys();

private:
    void readKeys();
    void take(char letter);

    led::RemotePads& m_pads;
    termios m_before{};
    std::unique_ptr<QSocketNotifier> m_notifier; ///< Null without a terminal.
    std::string m_typed;                         ///< The beginning of a key's sequence.
};

} // namespace coil::cli
