#pragma once

#include "app/desktop/services.h"
#include "app/game/match_request.h"

#include <QTimer>
#include <QUrl>
#include <QtQmlIntegration>

namespace coil {

/// The daily level on the home screen and beside a result: what it is, how one stands, and a line to share.
/// The level is made on another thread.
class DailyModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The application has one")
    Q_PROPERTY(bool ready READ isReady NOTIFY changed)
    Q_PROPERTY(QString date READ date NOTIFY changed)
    Q_PROPERTY(QUrl picture READ picture NOTIFY changed)
    Q_PROPERTY(QString summary READ summary NOTIFY changed)
    Q_PROPERTY(QString goal READ goal NOTIFY changed)
    Q_PROPERTY(QString standing READ standing NOTIFY changed)
    Q_PROPERTY(int streak READ streak NOTIFY changed)
    Q_PROPERTY(QString shareText READ shareText NOTIFY changed)

public:
    explicit DailyModel(Services& services);

    /// Turns to today, and reads how one stands.
    void showToday();
    /// Turns to a match's level, or to nothing unless that is a daily level as it is offered. Call it again
    /// when the match has made a score.
    void follow(const MatchRequest& request);

    bool isReady() const { return m_request.has_value(); }
    QString date() const;
    QUrl picture() const;
    /// Such as "Classic on a torus · Portals, Poison".
    QString summary() const;
    QString goal() const;
    /// The best time and its medal, or else the times that earn medals.
    QString standing() const;
    int streak() const;
    /// Empty until the level has been cleared.
    QString shareText() const;

    Q_INVOKABLE void play();
    Q_INVOKABLE void copyShareText() const;

Q_SIGNALS:
    void changed();
    void trouble(const QString& message);
    void playRequested(const coil::MatchRequest& request);

private:
    void readStanding();
    /// Such as "0:48.25, silver".
    QString bestText() const;

    Services& m_services;
    QDate m_day;
    std::optional<MatchRequest> m_request; ///< For that day.
    std::optional<int> m_best;             ///< Its table's best points.
    int m_speed = 0;                       ///< That table's game speed.
    QStringList m_cleared;
    QTimer m_calendar; ///< Notices midnight.
    Worker m_worker{QThread::LowPriority};
};

} // namespace coil
