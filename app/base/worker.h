#pragma once

#include <QThreadPool>

#include <functional>
#include <stop_token>

namespace coil {

/// One thread for work that the interface must not wait for. Work runs in the order in which it was given.
class Worker {
public:
    /// Runs a function on the thread that started the work, unless the work has been called off by then.
    using Report = std::function<void(std::function<void()>)>;
    using Work = std::function<void(const std::stop_token&, const Report&)>;

    explicit Worker(QThread::Priority priority = QThread::InheritPriority);
    ~Worker() { finish(); }

    /// For work that must be done, such as saving: nothing calls it off. Any thread may post.
    void post(std::function<void()> work) { m_pool.start(std::move(work)); }
    /// The same for work that may throw Refusal. `onRefusal` gets its cause, as by report().
    void post(std::function<void()> work, std::function<void(const QString&)> onRefusal);
    /// From posted work: runs a function on the thread that made this Worker, unless that is gone by then.
    void report(std::function<void()> news) { QMetaObject::invokeMethod(&m_pool, std::move(news)); }
    /// For commands, tests and other workers. The interface's thread calls it only to start up or to quit.
    void wait() { m_pool.waitForDone(); }

    /// For work of which only the latest counts: calls off any that was started before.
    void start(Work work);
    void callOff() { std::exchange(m_stop, {}).request_stop(); }
    /// Calls off what was started, and waits for all work.
    void finish();

private:
    QThreadPool m_pool;
    std::stop_source m_stop;
};

} // namespace coil
