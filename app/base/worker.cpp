#include "app/base/worker.h"

#include "core/base/refusal.h"

namespace coil {

Worker::Worker(QThread::Priority priority) {
    m_pool.setMaxThreadCount(1);
    m_pool.setExpiryTimeout(-1); // Some libraries must always be called from the same thread.
    m_pool.setThreadPriority(priority);
}

void Worker::post(std::function<void()> work, std::function<void(const QString&)> onRefusal) {
    post([this, work = std::move(work), onRefusal = std::move(onRefusal)] {
        try {
            work();
        } catch (const Refusal& refusal) {
            report(std::bind_front(onRefusal, QString::fromUtf8(refusal.what())));
        }
    });
}

void Worker::start(Work work) {
    callOff();
    post([this, work = std::move(work), stop = m_stop.get_token()] {
        const Report reportUnlessStopped = [this, &stop](std::function<void()> news) {
            report([stop, news = std::move(news)] {
                if (!stop.stop_requested())
                    news();
            });
        };
        if (!stop.stop_requested())
            work(stop, reportUnlessStopped);
    });
}

void Worker::finish() {
    callOff();
    wait();
}

} // namespace coil
