#pragma once

#include "app/desktop/rows_model.h"
#include "app/game/game_speed.h"
#include "app/storage/scores/scores.h"

#include <QtQml/qqmlregistration.h>

namespace coil {

struct ScoreRow {
    Q_GADGET
    Q_PROPERTY(int rank MEMBER rank)
    Q_PROPERTY(QString name MEMBER name)
    Q_PROPERTY(QString points MEMBER points)
    Q_PROPERTY(QString replay MEMBER replay)
    Q_PROPERTY(QString date MEMBER date)
    Q_PROPERTY(int seat MEMBER seat)

public:
    int rank = 0;
    QString name;
    QString points;
    QString date;
    int seat = -1;  ///< Of whoever has just made this score, or -1 for an older one.
    QString replay; ///< As in Score.

    bool operator==(const ScoreRow&) const = default;
};

/// The best scores of one table, kept up to date as more are added.
class ScoreBoard : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Score boards come from the play and home models")
    Q_PROPERTY(QAbstractItemModel* rows READ rows CONSTANT)
    Q_PROPERTY(QString record READ record NOTIFY changed)
    Q_PROPERTY(int speed READ speed NOTIFY changed)
    Q_PROPERTY(QString holder READ holder NOTIFY changed)
    Q_PROPERTY(QString bestReplay READ bestReplay NOTIFY changed)
    Q_PROPERTY(QList<int> freshSeats READ freshSeats NOTIFY freshSeatsChanged)

public:
    explicit ScoreBoard(Scores& scores) : m_scores(scores) {}

    /// Takes a table's key.
    void show(const QString& key);
    /// Shows a score that a seat has just made.
    void noteScore(int seat, ScoreId id);
    /// Renames what a seat has scored since show().
    void rename(int seat, const QString& name);

    QAbstractItemModel* rows() { return &m_rows; }
    /// The game speed that the table is for.
    int speed() const { return speedOfKey(m_key); }
    /// Empty while the table is.
    QString record() const {
        return m_rows.rows().empty() ? QString() : withSpeed(m_rows.rows().front().points, speed());
    }
    QString holder() const { return m_rows.rows().empty() ? QString() : m_rows.rows().front().name; }
    /// The path of the record's replay. Empty if there is none.
    QString bestReplay() const;

    /// The seats with a score from this match among the rows.
    QList<int> freshSeats() const;

    /// A score names a replay even if that was too short to be kept, or has been removed since.
    Q_INVOKABLE static bool canWatch(const QString& replay);
    Q_INVOKABLE void watch(const QString& replay);

Q_SIGNALS:
    void replayRequested(const QString& path);
    void changed();
    void freshSeatsChanged();

private:
    void reload();
    void setRows(const std::vector<ScoreRow>& rows);

    Scores& m_scores;
    QString m_key;
    std::unique_ptr<QObject> m_replies; ///< Replies about an earlier table die with it.
    QHash<ScoreId, int> m_seatOfFresh;
    RowsModel<ScoreRow> m_rows;
};

} // namespace coil
