#include "app/storage/recorder.h"

#include "app/storage/output_file.h"
#include "core/replay/file/writer.h"

#include <QDir>
#include <QFileInfo>

#include <atomic>
#include <mutex>
#include <utility>

namespace coil {
namespace {

/// About 100 MB, and minutes of the busiest match.
constexpr std::size_t kMostWaitingChanges = 1 << 21;

} // namespace

/// Ticks on their way to the worker. Its memory is used again.
class Recorder::Batch {
public:
    std::size_t tickCount() const { return m_ends.size(); }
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

/// The worker's side of a recording. It lives until the last work on it is done.
class Recorder::File {
public:
    File(QString where, RecordingInfo info) : path(std::move(where)), m_info(std::move(info)) {}

    void begin(const Setup& setup, const Scene& opening) {
        attempt([&] {
            m_writer.emplace([this](std::string_view next) { m_bytes += next; }, setup, m_info, opening);
        });
    }

    void write(const std::shared_ptr<Batch>& batch, bool isLast, bool isKept) {
        waitingChanges -= batch->changeCount();
        attempt([&] {
            batch->moveInto(*m_writer);
            emptyBatch = batch;
            if (isLast)
                m_writer->finish();
            else
                m_writer->flush();
            if (isKept)
                append(std::exchange(m_bytes, {}));
            if (isKept && isLast)
                m_file->commit();
        });
        if (isLast)
            m_file.reset();
    }

    void fail(const std::string& cause) {
        const std::scoped_lock lock(m_mutex);
        const std::string place = path.toStdString() + ": ";
        m_failure = cause.starts_with(place) ? cause : place + cause;
    }

    std::string failure() const {
        const std::scoped_lock lock(m_mutex);
        return m_failure;
    }

    const QString path;
    std::atomic<std::size_t> waitingChanges = 0;
    std::atomic<std::shared_ptr<Batch>> emptyBatch; ///< The last that was written, or null.

private:
    void attempt(const std::function<void()>& work) try {
        if (failure().empty())
            work();
    } catch (const std::exception& error) {
        m_file.reset();
        fail(error.what());
    }

    /// Hands the bytes to the system at once, so that they outlive a crash. The first call makes the file.
    void append(std::string_view bytes) {
        if (!m_file) {
            QDir().mkpath(QFileInfo(path).absolutePath());
            m_file.emplace(path, FileKind::Replay, QStringList(), OutputFile::Appears::AsItGrows);
        }
        m_file->write(bytes);
    }

    const RecordingInfo m_info;
    std::string m_bytes; ///< Encoded, and not yet in the file.
    std::optional<replay::Writer> m_writer;
    std::optional<OutputFile> m_file;
    mutable std::mutex m_mutex; ///< Guards the failure.
    std::string m_failure;
};

Recorder::Recorder(Worker& worker, QString path, RecordingInfo info)
    : m_worker(worker), m_file(std::make_shared<File>(std::move(path), std::move(info))) {}

Recorder::~Recorder() {
    finish();
}

void Recorder::add(const Match& match) {
    if (m_isFinished)
        return;
    if (m_batch) {
        m_batch->add(match);
    } else {
        m_batch = std::make_shared<Batch>();
        m_worker.post([file = m_file, setup = match.world().setup(), opening = match.scene()] {
            file->begin(setup, opening);
        });
        handOver();
    }
    if (m_batch->tickCount() == replay::kMostTicksInBlock)
        handOver();
}

void Recorder::addAndKeepUp(const Match& match) {
    constexpr Tick kMostTicksAhead = 10 * kTicksPerSecond;
    add(match);
    if (match.scene().tick() % kMostTicksAhead != 0)
        return;
    m_worker.wait();
    if (!failure().empty())
        finish();
}

void Recorder::flush() {
    if (m_batch && m_batch->tickCount() > 0)
        handOver();
}

void Recorder::keep() {
    if (!m_isFinished && !std::exchange(m_isKept, true))
        handOver();
}

void Recorder::finish() {
    handOver(true);
    m_isFinished = true;
}

const QString& Recorder::path() const {
    return m_file->path;
}

std::string Recorder::failure() const {
    return m_file->failure();
}

void Recorder::handOver(bool isLast) {
    if (!m_batch || m_isFinished)
        return;
    if (m_file->waitingChanges.fetch_add(m_batch->changeCount()) > kMostWaitingChanges) {
        m_file->fail("the disk cannot keep up with the match");
        m_isFinished = true;
    }
    const std::shared_ptr<Batch> empty = m_file->emptyBatch.exchange(nullptr);
    m_worker.post([file = m_file, batch = std::exchange(m_batch, empty ? empty : std::make_shared<Batch>()),
                   isLast, isKept = m_isKept] { file->write(batch, isLast, isKept); });
}

} // namespace coil
