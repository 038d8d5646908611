#pragma once

#include "app/base/worker.h"
#include "app/storage/scores/score_store.h"

#include <QObject>

#include <deque>

namespace coil {

/// A ScoreStore that never makes its caller wait. Requests run in order on one worker thread. Each reply
/// comes on this object's thread, unless its context is gone by then. A request that fails emits trouble()
/// and replies with an empty value, such as id 0. Destruction waits for all requests and drops their
/// replies.
class Scores : public QObject {
    Q_OBJECT

public:
    template <class Result>
    using Reply = std::function<void(const Result&)>;

    explicit Scores(const QString& path, QObject* parent = nullptr);
    ~Scores() override;

    /// A score that cannot be saved, say on a full disk, is tried again with the next one and at the end.
    void add(const ScoreTable& table, const Score& score, Scorer scorer = Scorer::Person,
             QObject* context = nullptr, Reply<ScoreId> reply = {});
    void rename(ScoreId id, const QString& name);
    /// People's scores, best first.
    void best(const QString& key, int limit, QObject* context, Reply<QList<Score>> reply);
    /// Nothing if the file could not be read.
    void recordReplays(QObject* context, Reply<std::optional<QStringList>> reply);
    /// What a match has to beat: the records that were last read, and any that were added since. The first
    /// call of this or of best() has all tables' read, and each later one its own, since programs share the
    /// file.
    Records records(const QString& key);
    /// Of every table, by its key, in one read.
    void allRecords(QObject* context, Reply<QHash<QString, Records>> reply);
    /// Reads the records, and waits for that. For a program that is to start a match before anything else.
    void awaitRecords();
    /// The reply says whether they were saved.
    void addCleared(const QStringList& levels, QObject* context = nullptr, Reply<bool> reply = {});
    void cleared(QObject* context, Reply<QStringList> reply);

Q_SIGNALS:
    /// A sentence for the user.
    void trouble(const QString& message);

private:
    struct Entry {
        ScoreTable table;
        Score score;
        Scorer scorer;
    };

    template <class Result, class Request>
    void enqueue(Request request, QObject* context, Reply<Result> reply);
    void readRecords(const QString& key);
    void noteRecords(const QHash<QString, Records>& records);
    ScoreId saveAll();
    void report(const QString& message);

    ScoreStore m_store;
    std::deque<Entry> m_unsaved;       ///< Oldest first. Only the worker touches it.
    QHash<QString, Records> m_records; ///< By key.
    bool m_hasReadAll = false;
    Worker m_worker;
};

} // namespace coil
