#pragma once

#include "app/desktop/editor/canvas/canvas_model.h"
#include "app/desktop/job.h"
#include "app/desktop/rows_model.h"
#include "core/edit/medal_advice.h"

namespace coil {

struct WinRate {
    Q_GADGET
    Q_PROPERTY(double share MEMBER share)
    Q_PROPERTY(double least MEMBER least)
    Q_PROPERTY(double most MEMBER most)

public:
    double share = 0;
    double least = 0;
    double most = 1;

    bool operator==(const WinRate&) const = default;
};

struct TrialMatchRow {
    Q_GADGET
    Q_PROPERTY(QString outcome MEMBER outcome)
    Q_PROPERTY(QString duration MEMBER duration)

public:
    QString outcome;
    QString duration;

    bool operator==(const TrialMatchRow&) const = default;
};

/// Matches of bots on the level, played in the background, and what they tell its designer.
class BotTrialModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor has one")
    Q_PROPERTY(QList<QString> kinds READ kinds CONSTANT)
    Q_PROPERTY(int kind MEMBER m_kind NOTIFY changed)
    Q_PROPERTY(bool running MEMBER m_isRunning NOTIFY changed)
    Q_PROPERTY(double progress READ progress NOTIFY changed)
    Q_PROPERTY(int played READ played NOTIFY changed)
    Q_PROPERTY(QString summary READ summary NOTIFY changed)
    /// The level was edited after the test began, in a way that bears on it.
    Q_PROPERTY(bool outdated MEMBER m_isOutdated NOTIFY changed)
    /// By seat.
    Q_PROPERTY(QAbstractItemModel* rates READ rates CONSTANT)
    Q_PROPERTY(QAbstractItemModel* matches READ matches CONSTANT)
    /// The matches have the seats and rounds of Play. Otherwise they say nothing about medals.
    Q_PROPERTY(bool asInPlay READ isAsInPlay NOTIFY changed)
    /// Empty if there is none.
    Q_PROPERTY(QString medalAdvice READ medalAdvice NOTIFY changed)
    Q_PROPERTY(bool hasAdvisedMedals READ hasAdvisedMedals NOTIFY changed)
    Q_PROPERTY(Heat heat MEMBER m_heat WRITE setHeat NOTIFY changed)
    /// The count at the top of the heat map's scale, in words.
    Q_PROPERTY(QString heatPeak MEMBER m_heatPeak NOTIFY changed)
    Q_PROPERTY(coil::Job* recording READ recording CONSTANT)

public:
    enum class Heat { Deaths, Traffic, None };
    Q_ENUM(Heat)

    BotTrialModel(LevelDocument& document, CanvasModel& canvas);

    static QStringList kinds();
    int played() const { return static_cast<int>(m_result.matches.size()); }
    double progress() const;
    QString summary() const;
    RowsModel<WinRate>* rates() { return &m_rates; }
    RowsModel<TrialMatchRow>* matches() { return &m_matches; }
    bool isAsInPlay() const { return played() > 0 && playsAsInPlay(m_tested, m_plan); }
    QString medalAdvice() const;
    bool hasAdvisedMedals() const;
    void setHeat(Heat heat);
    Job* recording() { return &m_recording; }

    Q_INVOKABLE void start(bool asInPlay);
    /// Adds further matches to those so far.
    Q_INVOKABLE void playMore();
    /// Keeps the results so far.
    Q_INVOKABLE void stop();
    Q_INVOKABLE void takeMedals();
    /// Plays a match once more, into the replay folder.
    Q_INVOKABLE void watch(int match);

Q_SIGNALS:
    void changed();
    void recorded(const QString& path);

private:
    void clear();
    void show();

    LevelDocument& m_document;
    CanvasModel& m_canvas;
    int m_kind;
    Heat m_heat = Heat::Deaths;
    bool m_isRunning = false;
    bool m_isOutdated = false;
    Level m_tested;
    TrialPlan m_plan;
    QElapsedTimer m_sinceStart;
    int m_playedBefore = 0; ///< When the present run began.
    TrialResult m_result;
    std::optional<MedalAdvice> m_advice;
    QString m_heatPeak;
    RowsModel<WinRate> m_rates;
    RowsModel<TrialMatchRow> m_matches;
    /// Gathers the matches that end within a moment, so that drawing leaves them the cores.
    QTimer m_showDelay;
    Job m_recording;
    Worker m_worker;
};

} // namespace coil
