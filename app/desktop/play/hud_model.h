#pragma once

#include "app/desktop/rows_model.h"
#include "app/game/live_match.h"

#include <QtQml/qqmlregistration.h>

namespace coil {

struct StandingRow {
    Q_GADGET
    Q_PROPERTY(int seat MEMBER seat)
    Q_PROPERTY(QString name MEMBER name)
    Q_PROPERTY(bool isPerson MEMBER isPerson)
    Q_PROPERTY(bool alive MEMBER alive)
    Q_PROPERTY(int score MEMBER score)
    Q_PROPERTY(int best MEMBER best)
    Q_PROPERTY(int wins MEMBER wins)
    Q_PROPERTY(int lives MEMBER lives)

public:
    int seat = 0;
    QString name;
    bool isPerson = false;
    bool alive = false;
    int score = 0; ///< Where lives are scored, that of the present one.
    int best = 0;  ///< The best life so far, or 0 where lives are not scored.
    int wins = 0;
    int lives = 0;

    bool operator==(const StandingRow&) const = default;
};

/// The figures and words that go round a match.
class HudModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The play model has one")
    Q_PROPERTY(QString title MEMBER m_title NOTIFY opened)
    Q_PROPERTY(QString levelName MEMBER m_levelName NOTIFY opened)
    Q_PROPERTY(QString goal MEMBER m_goal NOTIFY opened)
    Q_PROPERTY(int roundsToWin MEMBER m_roundsToWin NOTIFY opened)
    Q_PROPERTY(QString lastScore MEMBER m_lastScore NOTIFY changed)
    Q_PROPERTY(bool timed MEMBER m_timed NOTIFY opened)
    Q_PROPERTY(bool ranksTime MEMBER m_ranksTime NOTIFY opened)
    Q_PROPERTY(QAbstractItemModel* standings READ standings CONSTANT)
    Q_PROPERTY(int seatCount READ seatCount NOTIFY changed)
    Q_PROPERTY(int score READ score NOTIFY changed)
    Q_PROPERTY(QString result READ result NOTIFY changed)
    Q_PROPERTY(QString clock READ clock NOTIFY changed)
    Q_PROPERTY(QString verdict READ verdict NOTIFY changed)
    Q_PROPERTY(bool hasPeople READ hasPeople NOTIFY changed)
    Q_PROPERTY(bool abandoned READ isAbandoned NOTIFY changed)
    Q_PROPERTY(bool helped READ isHelped NOTIFY changed)
    Q_PROPERTY(bool assisted READ isAssisted NOTIFY changed)

public:
    void open(const Setup& setup, const LiveMatch& match);
    void follow(const LiveMatch& match);
    /// For a match that has started again without showing its results.
    void setLastScore(int score, bool wasRecord);

    QAbstractItemModel* standings() { return &m_standings; }
    int seatCount() const { return m_figures.seatCount; }
    /// Of the only person or the only seat; else -1.
    int score() const { return m_figures.score; }
    /// The score, or in a level against the clock the time or how far it came.
    QString result() const { return m_figures.result; }
    /// Time played or time left.
    QString clock() const;
    /// How the round or the match has ended; empty while it runs.
    QString verdict() const { return m_figures.verdict; }
    bool hasPeople() const { return m_figures.hasPeople; }
    bool isAbandoned() const { return m_figures.abandoned; }
    /// The match can set no record any more.
    bool isHelped() const { return m_figures.helped; }
    /// A bot is steering for someone.
    bool isAssisted() const { return m_figures.assisted; }

Q_SIGNALS:
    void opened();
    void changed();

private:
    struct Figures {
        int seatCount = 0;
        int score = -1;
        int seconds = 0;
        QString verdict;
        QString result;
        bool hasPeople = false;
        bool abandoned = false;
        bool helped = false;
        bool assisted = false;

        bool operator==(const Figures&) const = default;
    };

    StandingRow standingOf(const LiveMatch& match, int seat) const;
    QString verdictOn(const LiveMatch& match) const;
    QString resultOf(const LiveMatch& match, int score) const;

    QString m_title;
    QString m_levelName;
    QString m_goal;
    QString m_victory;
    QString m_lastScore;
    int m_roundsToWin = 0;
    bool m_timed = false;
    bool m_ranksTime = false;
    bool m_scoresLives = false;
    int m_roundWinner = kNoSeat;
    Figures m_figures;
    RowsModel<StandingRow> m_standings;
};

} // namespace coil
