#include "app/storage/scores/score_store.h"

#include "app/base/clock_text.h"
#include "core/scene/time.h"

namespace coil {
namespace {

using Access = ScoreFile::Access;
using Sql = ScoreFile::Sql;

/// Qt would bind a default-constructed string as NULL.
QVariant text(const QString& string) {
    return string.isNull() ? QString("") : string;
}

/// Ids rise, and start from the clock so that one from a file since set aside names nothing in the new file.
ScoreId nextId(const Sql& sql) {
    const auto now = std::chrono::system_clock::now().time_since_epoch();
    const ScoreId last = sql("SELECT max(id) FROM scores", {}).value(0).value(0).toLongLong();
    return std::max<ScoreId>(last + 1, std::chrono::duration_cast<std::chrono::microseconds>(now).count());
}

/// From a whole row of any format version.
Score scoreIn(const QVariantList& row) {
    enum Column : std::uint8_t { Id, Key, Level, ByBot, Name, Points, Date, Replay };
    return {row[Name].toString(), row[Points].toInt(), QDateTime::fromMSecsSinceEpoch(row[Date].toLongLong()),
            row[Id].toLongLong(), row.value(Replay).toString()};
}

} // namespace

QString scoreText(int points) {
    return points >= 0 ? QString::number(points) : preciseClockText(-std::max(points, -INT_MAX));
}

ScoreStore::ScoreStore(const QString& path, ScoreFile::Notify notify, std::chrono::milliseconds timeout)
    : m_file(path, std::move(notify), timeout) {}

ScoreId ScoreStore::add(const ScoreTable& table, const Score& score, Scorer scorer) const {
    const bool byBot = scorer == Scorer::Bot;
    ScoreId id = 0;
    m_file.transact(Access::Write, [&](const Sql& sql) {
        id = nextId(sql);
        sql("INSERT INTO scores (id, table_key, level, by_bot, name, points, date_ms, replay)"
            " VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
            {id, text(table.key), text(table.level), byBot, text(score.name), score.points,
             score.date.toMSecsSinceEpoch(), text(score.replay)});
    });
    return id;
}

bool ScoreStore::rename(ScoreId id, const QString& name) const {
    bool found = false;
    m_file.transact(Access::Write, [&](const Sql& sql) {
        sql("UPDATE scores SET name = ? WHERE id = ?", {text(name), id});
        found = sql("SELECT changes()", {}).value(0).value(0).toBool();
    });
    return found;
}

QList<Score> ScoreStore::best(const QString& key, int limit, Scorer scorer) const {
    ScoreFile::Rows rows;
    m_file.transact(Access::Read, [&](const Sql& sql) {
        rows = sql("SELECT * FROM scores WHERE table_key = ? AND by_bot = ?"
                   " ORDER BY points DESC, id LIMIT ?",
                   {text(key), scorer == Scorer::Bot, std::max(limit, 0)});
    });
    QList<Score> scores;
    std::ranges::transform(rows, std::back_inserter(scores), scoreIn);
    return scores;
}

QHash<QString, Records> ScoreStore::records(const std::optional<QString>& key) const {
    ScoreFile::Rows rows;
    m_file.transact(Access::Read, [&](const Sql& sql) {
        rows = sql(QString("SELECT table_key, by_bot, max(points) FROM scores %1 GROUP BY table_key, by_bot")
                       .arg(key ? "WHERE table_key = ?" : ""),
                   key ? QVariantList{text(*key)} : QVariantList());
    });
    QHash<QString, Records> records;
    for (const QVariantList& row : std::as_const(rows))
        records[row[0].toString()].of(row[1].toBool() ? Scorer::Bot : Scorer::Person) = row[2].toInt();
    return records;
}

QStringList ScoreStore::recordReplays() const {
    ScoreFile::Rows rows;
    m_file.transact(Access::Read, [&](const Sql& sql) {
        rows = sql("SELECT * FROM scores AS record WHERE id = (SELECT id FROM scores"
                   " WHERE table_key = record.table_key AND by_bot = record.by_bot ORDER BY points DESC, id "
                   "LIMIT 1)",
                   {});
    });
    QStringList replays;
    for (const QVariantList& row : std::as_const(rows))
        replays.append(scoreIn(row).replay);
    replays.removeAll(QString());
    return replays;
}

void ScoreStore::addCleared(const QStringList& levels) const {
    m_file.transact(Access::Write, [&](const Sql& sql) {
        for (const QString& level : levels)
            sql("INSERT OR IGNORE INTO cleared (level) VALUES (?)", {text(level)});
    });
}

QStringList ScoreStore::cleared() const {
    QStringList levels;
    m_file.transact(Access::Read, [&](const Sql& sql) {
        if (!sql("PRAGMA table_info(cleared)", {}).isEmpty()) // Format 2 lacks it.
            for (const QVariantList& row : sql("SELECT level FROM cleared", {}))
                levels.append(row.front().toString());
    });
    return levels;
}

} // namespace coil
