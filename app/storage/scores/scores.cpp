#include "app/storage/scores/scores.h"

#include "core/base/refusal.h"

#include <QPointer>

namespace coil {

Scores::Scores(const QString& path, QObject* parent)
    : QObject(parent), m_store(path, [this](const QString& message) { report(message); }) {}

Scores::~Scores() {
    enqueue<ScoreId>([this] { return saveAll(); }, nullptr, {});
    m_worker.wait();
}

template <class Result, class Request>
void Scores::enqueue(Request request, QObject* context, Reply<Result> reply) {
    m_worker.post([this, request = std::move(request), alive = QPointer(context), reply = std::move(reply)] {
        Result result{};
        try {
            result = request();
        } catch (const Refusal& refusal) {
            report(refusal.what());
        }
        m_worker.report([alive, reply, result] {
            if (alive && reply)
                reply(result);
        });
    });
}

void Scores::add(const ScoreTable& table, const Score& score, Scorer scorer, QObject* context,
                 Reply<ScoreId> reply) {
    std::optional<int>& record = m_records[table.key].of(scorer);
    record = std::max(record, std::optional(score.points));
    enqueue(
        [this, entry = Entry{table, score, scorer}] {
            m_unsaved.push_back(entry);
            return saveAll();
        },
        context, std::move(reply));
}

void Scores::rename(ScoreId id, const QString& name) {
    enqueue<bool>([=, this] { return m_store.rename(id, name); }, nullptr, {});
}

void Scores::best(const QString& key, int limit, QObject* context, Reply<QList<Score>> reply) {
    enqueue([=, this] { return m_store.best(key, limit); }, context, std::move(reply));
    readRecords(key);
}

void Scores::addCleared(const QStringList& levels, QObject* context, Reply<bool> reply) {
    const auto add = [this, levels] {
        m_store.addCleared(levels);
        return true;
    };
    enqueue(add, context, std::move(reply));
}

void Scores::cleared(QObject* context, Reply<QStringList> reply) {
    enqueue([this] { return m_store.cleared(); }, context, std::move(reply));
}

void Scores::recordReplays(QObject* context, Reply<std::optional<QStringList>> reply) {
    enqueue([this] { return m_store.recordReplays(); }, context, std::move(reply));
}

Records Scores::records(const QString& key) {
    readRecords(key);
    return m_records.value(key);
}

void Scores::awaitRecords() {
    QHash<QString, Records> records;
    enqueue<bool>([&] { return !(records = m_store.records()).empty(); }, nullptr, {});
    m_worker.wait();
    m_hasReadAll = true;
    noteRecords(records);
}

void Scores::allRecords(QObject* context, Reply<QHash<QString, Records>> reply) {
    enqueue([this] { return m_store.records(); }, context, std::move(reply));
}

void Scores::readRecords(const QString& key) {
    const auto only = std::exchange(m_hasReadAll, true) ? std::optional(key) : std::nullopt;
    enqueue<QHash<QString, Records>>([this, only] { return m_store.records(only); }, this,
                                     std::bind_front(&Scores::noteRecords, this));
}

void Scores::noteRecords(const QHash<QString, Records>& records) {
    for (const auto& [key, found] : records.asKeyValueRange()) {
        Records& known = m_records[key];
        known = {std::max(known.people, found.people), std::max(known.bots, found.bots)};
    }
}

ScoreId Scores::saveAll() {
    ScoreId last = 0;
    for (; !m_unsaved.empty(); m_unsaved.pop_front()) {
        const auto& [table, score, scorer] = m_unsaved.front();
        last = m_store.add(table, score, scorer);
    }
    return last;
}

void Scores::report(const QString& message) {
    m_worker.report([this, message] { Q_EMIT trouble(message); });
}

} // namespace coil
