#pragma once

#include "app/base/worker.h"
#include "core/replay/progress.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace coil {

/// One piece of long work at a time, on a thread of its own, with progress and a way to cancel it.
class Job : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Models have them")
    Q_PROPERTY(bool running READ isRunning NOTIFY runningChanged)
    Q_PROPERTY(double progress MEMBER m_progress NOTIFY progressed)

public:
    /// What is left to do on this object's thread. It may be empty.
    using Finish = std::function<void()>;
    using Work = std::function<Finish(const OnProgress&)>;

    /// Cancels any work that is under way. A Refusal from the work or its finish emits failed(), as does work
    /// that runs out of memory.
    void start(Work work);
    /// Waits for the work to notice. Its finish is dropped.
    Q_INVOKABLE void cancel();
    bool isRunning() const { return m_isRunning; }

Q_SIGNALS:
    void runningChanged();
    void progressed();
    void failed(const QString& cause);

private:
    void run(const Work& work, const std::stop_token& stop, const Worker::Report& post);
    void conclude(const Finish& finish);
    void setProgress(double share);

    double m_progress = 0;
    bool m_isRunning = false;
    Worker m_worker;
};

} // namespace coil
