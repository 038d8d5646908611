#include "app/storage/recorder.h"

#include "app/storage/write_file.h"
#include "core/base/refusal.h"
#include "core/replay/file/writer.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>

#include <condition_variable>
#include <mutex>
#include <thread>
#include <utility>

namespace coil {
namespace {

/// When no tick has come for this long, the match is paused, and the last part of a second is written.
constexpr std::chrono::milliseconds kPause{300};
/// About 100 MB, and minutes of the busiest match.
constexpr std::size_t kMostWaitingChanges = 1 << 21;

/// Ticks on their way to the recording's thread. Its memory is used again.
class Batch {
public:
    bool empty() const { return m_ends.empty(); }
    std::size_t changeCount() const { return m_changes.size(); }

    void add(const Match& match) {
        m_changes.insert(m_changes.end(), match.changes().begin(), match.changes().end());
        m_taken.insert(m_taken.end(), match.taken().begin(), match.taken().end());
        m_answers.insert(m_answers.end(), match.answers().begin(), match.answers().end());
        m_ends.push_back({m_changes.size(), m_taken.size(), m_answers.size()});
    }

    void moveInto(replay::Writer& writer) {
        for (Ends from; const Ends& to : m_ends) {
            writer.add(std::span(m_changes).first(to.changes).subspan(from.changes),
                       std::span(m_taken).first(to.taken).subspan(from.taken),
                       std::span(m_answers).first(to.answers).subspan(from.answers));
            from = to;
        }
        m_changes.clear();
        m_taken.clear();
        m_answers.clear();
        m_ends.clear();
    }

private:
    struct Ends {
        std::size_t changes = 0;
        std::size_t taken = 0;
        std::size_t answers = 0;
    };

    std::vector<Change> m_changes;
    std::vector<SeatedInput> m_taken;
    std::vector<SeatedInput> m_answers;
    std::vector<Ends> m_ends;
};

/// Hands the bytes to the system at once, so that they outlive a crash. The first call makes the file.
void append(QFile& file, std::string_view bytes) {
    if (!file.isOpen()) {
        QDir().mkpath(QFileInfo(file).absolutePath());
        if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered))
            throw Refusal(file.errorString().toStdString());
    }
    writeAll(file, bytes);
}

} // namespace

struct Recorder::Worker {
    struct Orders {
        bool isKept = false;
        bool isFinished = false;
    };

    void run(const Setup& setup, const Scene& opening);
    void record(const Setup& setup, const Scene& opening);
    /// Returns at the end of a second, after a pause, or when it is called.
    Orders waitFor(Batch& batch, bool isFlushed);
    void call();
    void fail(const std::string& cause);

    const QString path;
    const Credits credits;
    std::thread thread;

    // The mutex guards the rest.
    std::mutex mutex;
    std::condition_variable changed;
    Batch waiting;
    Tick lastAdded = -1;
    Tick lastEncoded = -1;
    bool isAsleep = false; ///< The thread has nothing left to write, and waits without a time limit.
    bool isCalled = false;
    Orders orders;
    bool isDone = false;
    std::string failure;
};

void Recorder::Worker::run(const Setup& setup, const Scene& opening) {
    try {
        record(setup, opening);
    } catch (const std::exception& error) {
        if (const QFileInfo made(path); made.isFile() && made.size() == 0) // as on a full disk
            QFile::remove(path);
        const std::scoped_lock lock(mutex);
        fail(error.what());
    }
    const std::scoped_lock lock(mutex);
    isDone = true;
    changed.notify_all();
}

void Recorder::Worker::record(const Setup& setup, const Scene& opening) {
    QFile file(path);
    std::string bytes;
    replay::Writer writer([&bytes](std::string_view next) { bytes += next; }, setup, credits, opening);
    Batch batch;
    bool isFlushed = false;
    for (Orders given; !given.isFinished;) {
        given = waitFor(batch, isFlushed);
        isFlushed = batch.empty();
        batch.moveInto(writer);
        if (given.isFinished)
            writer.finish();
        else if (isFlushed)
            writer.flush();
        if (given.isKept)
            append(file, std::exchange(bytes, {}));

        const std::scoped_lock lock(mutex);
        lastEncoded = writer.scene().tick();
        changed.notify_all();
    }
}

Recorder::Worker::Orders Recorder::Worker::waitFor(Batch& batch, bool isFlushed) {
    std::unique_lock lock(mutex);
    isAsleep = isFlushed;
    changed.wait(lock, [this] { return !isAsleep || isCalled || !waiting.empty(); });
    isAsleep = false;
    changed.wait_for(lock, kPause, [this] { return isCalled; });
    isCalled = false;
    std::swap(batch, waiting);
    return orders;
}

void Recorder::Worker::call() {
    isCalled = true;
    changed.notify_all();
}

void Recorder::Worker::fail(const std::string& cause) {
    failure = path.toStdString() + ": " + cause;
    orders.isFinished = true;
    call();
}

Recorder::Recorder(QString path, Credits credits)
    : m_worker(new Worker{std::move(path), std::move(credits)}) {}

Recorder::~Recorder() {
    finish();
    if (m_worker->thread.joinable())
        m_worker->thread.join();
}

void Recorder::add(const Match& match) {
    Worker& worker = *m_worker;
    const std::scoped_lock lock(worker.mutex);
    if (worker.orders.isFinished)
        return;
    worker.lastAdded = match.scene().tick();
    if (!worker.thread.joinable()) {
        worker.lastEncoded = worker.lastAdded;
        worker.thread = std::thread(&Worker::run, &worker, match.world().setup(), match.scene());
    } else if (worker.waiting.changeCount() > kMostWaitingChanges) {
        worker.fail("the disk cannot keep up with the match");
    } else {
        worker.waiting.add(match);
        if (worker.lastAdded % replay::kMostTicksInBlock == 0)
            worker.call();
        else if (worker.isAsleep)
            worker.changed.notify_all();
    }
}

void Recorder::keep() {
    const std::scoped_lock lock(m_worker->mutex);
    if (!m_worker->orders.isFinished && !std::exchange(m_worker->orders.isKept, true))
        m_worker->call();
}

void Recorder::finish() {
    const std::scoped_lock lock(m_worker->mutex);
    m_worker->orders.isFinished = true;
    m_worker->isDone |= !m_worker->thread.joinable();
    m_worker->call();
}

void Recorder::catchUp() {
    Worker& worker = *m_worker;
    std::unique_lock lock(worker.mutex);
    if (!worker.waiting.empty())
        worker.call();
    worker.changed.wait(lock, [&worker] {
        return worker.isDone || (!worker.orders.isFinished && worker.lastEncoded == worker.lastAdded);
    });
}

const QString& Recorder::path() const {
    return m_worker->path;
}

bool Recorder::isKept() const {
    const std::scoped_lock lock(m_worker->mutex);
    return m_worker->orders.isKept;
}

bool Recorder::isDone() const {
    const std::scoped_lock lock(m_worker->mutex);
    return m_worker->isDone;
}

std::string Recorder::failure() const {
    const std::scoped_lock lock(m_worker->mutex);
    return m_worker->failure;
}

} // namespace coil
