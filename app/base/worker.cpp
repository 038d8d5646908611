#include "app/base/worker.h"

namespace coil {

void Worker::start(Work work) {
    callOff();
    m_pool.start([this, work = std::move(work), stop = m_stop.get_token()] {
        const Report report = [this, &stop](std::function<void()> news) {
            QMetaObject::invokeMethod(&m_pool, [stop, news = std::move(news)] {
                if (!stop.stop_requested())
                    news();
            });
        };
        if (!stop.stop_requested())
            work(stop, report);
    });
}

void Worker::finish() {
    callOff();
    m_pool.waitForDone();
}

} // namespace coil
