#pragma once

#include "app/storage/scores/score_store.h"

#include <QObject>
#include <QThreadPool>

#include <deque>

namespace coil {

/// A ScoreStore that never makes its caller wait. Requests run in order on one worker thread. Each reply
/// comes on this object's thread, unless its context is gone by then. A request that fails emits trouble()
/// and replies with an empty value, such as rank 0. Destruction waits for all requests and drops their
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
             QObject* context = nullptr, Reply<Placing> reply = {});
    void rename(ScoreId id, const QString& name);
    /// People's scores, best first.
    void best(const QString& key, int limit, QObject* context, Reply<QList<Score>> reply);
    /// Nothing if the file could not be read.
    void recordReplays(QObject* context, Reply<std::optional<QStringList>> reply);
    /// The one request that waits, since a match cannot start without the records that it has to beat.
    Records recordsNow(const QString& key);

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
    Placing saveAll();
    void report(const QString& message);

    ScoreStore m_store;
    std::deque<Entry> m_unsaved; ///< Oldest first. Only the worker touches it.
    QThreadPool m_worker;
};

} // namespace coil
