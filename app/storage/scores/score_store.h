#pragma once

#include "app/storage/scores/score_file.h"

#include <QDateTime>
#include <QHash>

namespace coil {

/// Names one saved score. It is exact as a JavaScript number.
using ScoreId = qint64;

struct Score {
    QString name;
    int points = 0; ///< More is better, so a time is held as minus its ticks.
    QDateTime date;
    ScoreId id = 0; ///< Given by the store.
    QString replay; ///< The name of its file in the replay folder, if it was recorded.
};

/// "120", or for a time "1:05.25".
QString scoreText(int points);

/// How many of a table's best scores people are shown.
inline constexpr int kScoresShown = 8;

/// Scores that can be compared with each other.
struct ScoreTable {
    QString key;   ///< A hash of the level's content and settings.
    QString level; ///< The level's name, for whoever reads the file.
};

/// People and bots are ranked apart.
enum class Scorer : std::uint8_t { Person, Bot };

/// The best points of a table.
struct Records {
    std::optional<int> people;
    std::optional<int> bots;

    std::optional<int>& of(Scorer scorer) { return scorer == Scorer::Bot ? bots : people; }
};

/// The best scores and the progress in campaigns, on disk. Every call waits for the disk, and throws Refusal
/// if the file is busy, read-only, full or from a newer release. Any number of programs may share one file.
class ScoreStore {
public:
    /// `notify` is told where a damaged file was put. `timeout` bounds each wait for another program.
    ScoreStore(const QString& path, ScoreFile::Notify notify,
               std::chrono::milliseconds timeout = std::chrono::seconds(5));

    ScoreId add(const ScoreTable& table, const Score& score, Scorer scorer = Scorer::Person) const;
    /// False if there is no such score.
    bool rename(ScoreId id, const QString& name) const;
    /// Best first.
    QList<Score> best(const QString& key, int limit, Scorer scorer = Scorer::Person) const;
    /// By their tables' keys: of one table, or without a key of all.
    QHash<QString, Records> records(const std::optional<QString>& key = {}) const;
    /// The replays of every table's records.
    QStringList recordReplays() const;

    /// Progress in campaigns. A level is a built-in name, "CAMPAIGN-FILE:ENTRY" or "pack:ID:ENTRY".
    void addCleared(const QStringList& levels) const;
    QStringList cleared() const;

private:
    ScoreFile m_file;
};

} // namespace coil
