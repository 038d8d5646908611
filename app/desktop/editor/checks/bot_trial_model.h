#pragma once

#include "app/base/worker.h"
#include "app/desktop/editor/canvas/canvas_model.h"
#include "app/desktop/rows_model.h"
#include "core/edit/bot_trial.h"

namespace coil {

struct WinRate {
    Q_GADGET
    Q_PROPERTY(double share MEMBER share)

public:
    double share = 0;

    bool operator==(const WinRate&) const = default;
};

/// Matches of bots on the level, played in the background. Their deaths heat the canvas as they happen.
class BotTrialModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor has one")
    Q_PROPERTY(QList<QString> kinds READ kinds CONSTANT)
    Q_PROPERTY(int kind MEMBER m_kind NOTIFY changed)
    Q_PROPERTY(bool running MEMBER m_isRunning NOTIFY changed)
    Q_PROPERTY(int played READ played NOTIFY changed)
    Q_PROPERTY(int planned READ planned CONSTANT)
    Q_PROPERTY(QString summary READ summary NOTIFY changed)
    /// The level was edited after the test began.
    Q_PROPERTY(bool outdated MEMBER m_isOutdated NOTIFY changed)
    /// By seat.
    Q_PROPERTY(QAbstractItemModel* rates READ rates CONSTANT)

public:
    BotTrialModel(LevelDocument& document, CanvasModel& canvas);

    static QStringList kinds();
    static int planned() { return TrialPlan().matches; }
    int played() const { return m_result.matches; }
    QString summary() const;
    RowsModel<WinRate>* rates() { return &m_rates; }

    Q_INVOKABLE void start();
    /// Keeps the results so far.
    Q_INVOKABLE void stop();
    Q_INVOKABLE void clear();

Q_SIGNALS:
    void changed();

private:
    void show(TrialResult result);

    LevelDocument& m_document;
    CanvasModel& m_canvas;
    int m_kind;
    bool m_isRunning = false;
    bool m_isOutdated = false;
    Level m_tested;
    TrialResult m_result;
    RowsModel<WinRate> m_rates;
    Worker m_worker;
};

} // namespace coil
