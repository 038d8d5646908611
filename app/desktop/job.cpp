#include "app/desktop/job.h"

#include "core/base/refusal.h"

namespace coil {
namespace {

constexpr double kLeastProgress = 0.005;

} // namespace

void Job::start(Work work) {
    cancel();
    setProgress(0);
    m_isRunning = true;
    m_worker.start(std::bind_front(&Job::run, this, std::move(work)));
    Q_EMIT runningChanged();
}

void Job::cancel() {
    if (!std::exchange(m_isRunning, false))
        return;
    m_worker.finish();
    Q_EMIT runningChanged();
}

void Job::run(const Work& work, const std::stop_token& stop, const Worker::Report& post) {
    double told = 0;
    Finish finish;
    try {
        finish = work([&](double share) {
            if (share - told >= kLeastProgress)
                post([this, share = told = share] { setProgress(share); });
            return !stop.stop_requested();
        });
    } catch (const Refusal& refusal) {
        finish = [refusal] { throw refusal; };
    } catch (const std::bad_alloc&) {
        finish = [] { throw Refusal(tr("there is not enough memory").toStdString()); };
    }
    post([this, finish] { conclude(finish); });
}

void Job::conclude(const Finish& finish) {
    cancel();
    try {
        if (finish)
            finish();
    } catch (const Refusal& refusal) {
        Q_EMIT failed(QString::fromUtf8(refusal.what()));
    }
}

void Job::setProgress(double share) {
    m_progress = share;
    Q_EMIT progressed();
}

} // namespace coil
