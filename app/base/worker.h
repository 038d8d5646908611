#pragma once

#include <QThreadPool>

#include <functional>
#include <stop_token>

namespace coil {

/// Work for another thread, of which only the latest counts.
class Worker {
public:
    /// Runs a function on the thread that started the work, unless the work has been called off by then.
    using Report = std::function<void(std::function<void()>)>;
    using Work = std::function<void(const std::stop_token&, const Report&)>;

    explicit Worker(QThread::Priority priority = QThread::InheritPriority) {
        m_pool.setMaxThreadCount(1);
        m_pool.setThreadPriority(priority);
    }
    ~Worker() { finish(); }

    /// Calls off any earlier work, and begins when that has returned.
    void start(Work work);
    void callOff() { std::exchange(m_stop, {}).request_stop(); }
    /// Calls off the work, and waits for it.
    void finish();

private:
    QThreadPool m_pool;
    std::stop_source m_stop;
};

} // namespace coil
