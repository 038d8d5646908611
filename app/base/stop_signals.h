#pragma once

#include <QSocketNotifier>

#include <csignal>

namespace coil {

/// While it lives, SIGTERM, SIGINT and SIGHUP do not end the program at once, so that it can finish its
/// replay and blank its LEDs first. A second such signal does. Only one may exist at a time.
class StopSignals {
public:
    /// `stop` is called from the event loop.
    explicit StopSignals(const std::function<void()>& stop);
    ~StopSignals();

private:
    static constexpr std::array kSignals{SIGTERM, SIGINT, SIGHUP};

    QSocketNotifier m_notifier;
    std::array<struct sigaction, kSignals.size()> m_before{};
};

} // namespace coil
