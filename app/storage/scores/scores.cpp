#include "app/storage/scores/scores.h"

#include "core/base/refusal.h"

#include <QPointer>

namespace coil {

Scores::Scores(const QString& path, QObject* parent)
    : QObject(parent), m_store(path, [this](const QString& message) { report(message); }) {
    m_worker.setMaxThreadCount(1);
}

Scores::~Scores() {
    enqueue<Placing>([this] { return saveAll(); }, nullptr, {});
    m_worker.waitForDone();
}

template <class Result, class Request>
void Scores::enqueue(Request request, QObject* context, Reply<Result> reply) {
    m_worker.start([this, request = std::move(request), alive = QPointer(context), reply = std::move(reply)] {
        Result result{};
        try {
            result = request();
        } catch (const Refusal& refusal) {
            report(refusal.what());
        }
        QMetaObject::invokeMethod(this, [alive, reply, result] {
            if (alive && reply)
                reply(result);
        });
    });
}

void Scores::add(const ScoreTable& table, const Score& score, Scorer scorer, QObject* context,
                 Reply<Placing> reply) {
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
}

void Scores::recordReplays(QObject* context, Reply<std::optional<QStringList>> reply) {
    enqueue([this] { return m_store.recordReplays(); }, context, std::move(reply));
}

Records Scores::recordsNow(const QString& key) {
    Records records;
    enqueue<Records>([&] { return records = m_store.records(key); }, nullptr, {});
    m_worker.waitForDone();
    return records;
}

Placing Scores::saveAll() {
    Placing last;
    for (; !m_unsaved.empty(); m_unsaved.pop_front()) {
        const auto& [table, score, scorer] = m_unsaved.front();
        last = m_store.add(table, score, scorer);
    }
    return last;
}

void Scores::report(const QString& message) {
    QMetaObject::invokeMethod(this, [this, message] { Q_EMIT trouble(message); });
}

} // namespace coil
