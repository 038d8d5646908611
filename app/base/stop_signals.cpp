#include "app/base/stop_signals.h"

#include <sys/eventfd.h>
#include <unistd.h>

namespace coil {
namespace {

volatile std::sig_atomic_t signalEvent = -1;

void noteSignal(int /*signal*/) {
    eventfd_write(signalEvent, 1);
}

} // namespace

StopSignals::StopSignals(const std::function<void()>& stop)
    : m_notifier(eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK), QSocketNotifier::Read) {
    signalEvent = static_cast<int>(m_notifier.socket());
    QObject::connect(&m_notifier, &QSocketNotifier::activated, [this, stop] {
        m_notifier.setEnabled(false);
        stop();
    });
    struct sigaction action{};
    action.sa_handler = noteSignal;
    action.sa_flags = static_cast<int>(SA_RESTART | SA_RESETHAND);
    for (std::size_t index = 0; index < kSignals.size(); ++index) {
        sigaction(kSignals[index], nullptr, &m_before[index]);
        if (m_before[index].sa_handler != SIG_IGN) // as under nohup
            sigaction(kSignals[index], &action, nullptr);
    }
}

StopSignals::~StopSignals() {
    for (std::size_t index = 0; index < kSignals.size(); ++index)
        sigaction(kSignals[index], &m_before[index], nullptr);
    m_notifier.setEnabled(false);
    close(signalEvent);
}

} // namespace coil
