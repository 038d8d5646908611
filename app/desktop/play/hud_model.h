#pragma once

#include "app/desktop/rows_model.h"
#include "app/game/match_words.h"
#include "core/rules/terrain/signs.h"

#include <QtQml/qqmlregistration.h>

namespace coil {

class Controls;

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
    Q_PROPERTY(QString death MEMBER death)
    Q_PROPERTY(QString goalProgress MEMBER goalProgress)
    Q_PROPERTY(int team MEMBER team)
    Q_PROPERTY(QString teamScore MEMBER teamScore)

public:
    int seat = 0;
    QString name;
    bool isPerson = false;
    bool alive = false;
    int score = 0; ///< Where lives are scored, that of the present one.
    int best = 0;  ///< The best life so far, or 0 where lives are not scored.
    int wins = 0;
    int lives = 0;
    QString death;        ///< Why it is not alive, if that is known.
    QString goalProgress; ///< Such as "3 / 10", where the level has a goal of its own.
    int team = kNoTeam;
    QString teamScore; ///< Such as "Team A: 12".

    bool operator==(const StandingRow&) const = default;
};

struct AbilityGauge {
    Q_GADGET
    Q_PROPERTY(int seat MEMBER seat)
    Q_PROPERTY(QString title MEMBER title)
    Q_PROPERTY(QString glyph MEMBER glyph)
    Q_PROPERTY(QString button MEMBER button)
    Q_PROPERTY(int cost MEMBER cost)
    Q_PROPERTY(bool affordable MEMBER affordable)
    Q_PROPERTY(double readiness MEMBER readiness)

public:
    int seat = 0;
    QString title;
    QString glyph;
    QString button; ///< Empty in a replay.
    int cost = 0;
    bool affordable = false;
    double readiness = 1; ///< Rises from 0 to 1 during the cooldown.

    bool operator==(const AbilityGauge&) const = default;
};

/// What changes in the HUD as a match goes on.
struct HudFigures {
    int seatCount = 0;
    int mainSeat = kNoSeat;
    int roundsToWin = 0;
    int target = 0; ///< How many things the level counts, such as keys.
    int progress = 0;
    int score = -1; ///< Of the main seat, if there is one. So are the next three.
    int lives = 0;
    int length = 0; ///< Where abilities are paid from it.
    QString death;
    int mostLives = 0;
    QString clock;        ///< Time played or time left.
    QString goalProgress; ///< Of the main seat, or else the leader, as in a StandingRow.
    int movesLeft = -1;   ///< Where they are limited.
    QString sign;         ///< The words of the sign that is speaking.
    QString verdict;
    QString finalResult; ///< At the end: the score, or the time where that ranks.
    bool timed = false;
    bool ranksTime = false;
    bool hasPeople = false;
    bool abandoned = false;
    bool helped = false;   ///< The match can set no record any more.
    bool assisted = false; ///< A bot is steering for someone.

    bool operator==(const HudFigures&) const = default;
};

/// The figures and words that go round a match, whether it is live or a replay.
class HudModel : public QObject, private HudFigures {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The play model and the scrubber have one")
    Q_PROPERTY(QString title MEMBER m_title NOTIFY opened)
    Q_PROPERTY(QString levelName MEMBER m_levelName NOTIFY opened)
    Q_PROPERTY(QString goal MEMBER m_goal NOTIFY opened)
    Q_PROPERTY(QString author MEMBER m_author NOTIFY opened)
    Q_PROPERTY(QString description MEMBER m_description NOTIFY opened)
    Q_PROPERTY(QString medals READ medals NOTIFY opened)
    Q_PROPERTY(bool hasSigns READ hasSigns NOTIFY opened)
    Q_PROPERTY(QString sign MEMBER sign NOTIFY changed)
    Q_PROPERTY(QString goalGlyph READ goalGlyph NOTIFY opened)
    Q_PROPERTY(QString goalProgress MEMBER goalProgress NOTIFY changed)
    Q_PROPERTY(int movesLeft MEMBER movesLeft NOTIFY changed)
    Q_PROPERTY(QString progressGlyph MEMBER m_progressGlyph NOTIFY opened)
    Q_PROPERTY(QString lifeGlyph MEMBER m_lifeGlyph NOTIFY opened)
    /// By seat, for SeatPalette.
    Q_PROPERTY(QList<int> colours MEMBER m_colours NOTIFY recoloured)
    Q_PROPERTY(QAbstractItemModel* standings READ standings CONSTANT)
    Q_PROPERTY(QAbstractItemModel* abilities READ abilities CONSTANT)
    Q_PROPERTY(QString lastScore MEMBER m_lastScore NOTIFY changed)
    Q_PROPERTY(int seatCount MEMBER seatCount NOTIFY changed)
    Q_PROPERTY(int mainSeat MEMBER mainSeat NOTIFY changed)
    Q_PROPERTY(int roundsToWin MEMBER roundsToWin NOTIFY changed)
    Q_PROPERTY(int target MEMBER target NOTIFY changed)
    Q_PROPERTY(int progress MEMBER progress NOTIFY changed)
    Q_PROPERTY(int score MEMBER score NOTIFY changed)
    Q_PROPERTY(int lives MEMBER lives NOTIFY changed)
    Q_PROPERTY(int length MEMBER length NOTIFY changed)
    Q_PROPERTY(QString death MEMBER death NOTIFY changed)
    Q_PROPERTY(int mostLives MEMBER mostLives NOTIFY changed)
    Q_PROPERTY(QString clock MEMBER clock NOTIFY changed)
    Q_PROPERTY(QString verdict MEMBER verdict NOTIFY changed)
    Q_PROPERTY(QString result MEMBER finalResult NOTIFY changed)
    Q_PROPERTY(bool timed MEMBER timed NOTIFY changed)
    Q_PROPERTY(bool ranksTime MEMBER ranksTime NOTIFY changed)
    Q_PROPERTY(bool hasPeople MEMBER hasPeople NOTIFY changed)
    Q_PROPERTY(bool abandoned MEMBER abandoned NOTIFY changed)
    Q_PROPERTY(bool helped MEMBER helped NOTIFY changed)
    Q_PROPERTY(bool assisted MEMBER assisted NOTIFY changed)

public:
    /// Without controls it is for watching: it names no buttons, and calls nobody "you".
    explicit HudModel(const Controls* controls = nullptr) : m_controls(controls) {}

    /// A feed without a level states no goal, and has the terms of its mode if that is known.
    void open(const Feed& feed, const std::string& mode);
    void follow(const Feed& feed);
    /// For a match that has started again without showing its results.
    void setLastScore(int points, const QString& remark);

    const HudFigures& figures() const { return *this; }
    const Terms& terms() const { return m_terms; }
    QString medals() const { return medalsText(m_terms); }
    bool hasSigns() const { return m_signs.hasSigns(); }
    QString goalGlyph() const;
    QAbstractItemModel* standings() { return &m_standings; }
    QAbstractItemModel* abilities() { return &m_abilities; }

Q_SIGNALS:
    void opened();
    void recoloured();
    void changed();

private:
    std::vector<AbilityGauge> gaugesOf(const Feed& feed) const;

    const Controls* m_controls;
    Terms m_terms;
    rules::SignReader m_signs;
    QString m_title;
    QString m_levelName;
    QString m_goal;
    QString m_author;
    QString m_description;
    QString m_progressGlyph;
    QString m_lifeGlyph;
    QList<int> m_colours;
    QString m_lastScore;
    RowsModel<StandingRow> m_standings;
    RowsModel<AbilityGauge> m_abilities;
};

} // namespace coil
