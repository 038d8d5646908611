#include "app/desktop/play/score_board.h"

#include "app/desktop/forms/words.h"
#include "app/game/feed.h"
#include "app/storage/folders.h"

#include <QFileInfo>

namespace coil {
namespace {

QString pathOf(const QString& replay) {
    return folders::replays() + '/' + QFileInfo(replay).fileName();
}

} // namespace

void ScoreBoard::show(const QString& key) {
    if (std::exchange(m_key, key) != key)
        setRows({});
    m_replies = std::make_unique<QObject>();
    m_seatOfFresh.clear();
    reload();
}

void ScoreBoard::noteScore(int seat, ScoreId id) {
    m_seatOfFresh[id] = seat;
    reload();
}

void ScoreBoard::rename(int seat, const QString& name) {
    for (const ScoreId id : m_seatOfFresh.keys(seat))
        m_scores.rename(id, name);
    reload();
}

bool ScoreBoard::canWatch(const QString& replay) {
    return QFileInfo(pathOf(replay)).isFile();
}

QString ScoreBoard::bestReplay() const {
    const ScoreRow best = m_rows.rows().empty() ? ScoreRow{} : m_rows.rows().front();
    // A new record is always kept, but may not have reached the disk yet.
    return !best.replay.isEmpty() && (best.seat >= 0 || canWatch(best.replay)) ? pathOf(best.replay)
                                                                               : QString();
}

void ScoreBoard::watch(const QString& replay) {
    Q_EMIT replayRequested(pathOf(replay));
}

void ScoreBoard::reload() {
    m_scores.best(m_key, kScoresShown, m_replies.get(), [this](const QList<Score>& best) {
        std::vector<ScoreRow> rows;
        for (const Score& score : best)
            rows.push_back({static_cast<int>(rows.size()) + 1, shownSeatName(score.name),
                            scoreText(score.points), shownDate(score.date.toLocalTime().date()),
                            m_seatOfFresh.value(score.id, -1), score.replay});
        setRows(rows);
    });
}

void ScoreBoard::setRows(const std::vector<ScoreRow>& rows) {
    const QList<int> wereFresh = freshSeats();
    m_rows.setRows(rows);
    Q_EMIT changed();
    if (freshSeats() != wereFresh)
        Q_EMIT freshSeatsChanged();
}

QList<int> ScoreBoard::freshSeats() const {
    QList<int> seats;
    for (const ScoreRow& row : m_rows.rows())
        if (row.seat >= 0 && !seats.contains(row.seat))
            seats.append(row.seat);
    return seats;
}

} // namespace coil
