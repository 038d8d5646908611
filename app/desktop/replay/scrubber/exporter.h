#pragma once

#include "app/desktop/job.h"

#include <QImage>
#include <QPointer>
#include <QQuickItem>

namespace coil {

class Scrubber;

/// Saves a scrubber's range as a smaller replay, or what its view shows as a picture or a film.
class Exporter : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The replays model has one")
    Q_PROPERTY(coil::Job* job READ job CONSTANT)
    Q_PROPERTY(bool canMakeMp4 READ canMakeMp4 CONSTANT)
    Q_PROPERTY(QString path MEMBER m_path NOTIFY started)

public:
    Exporter();

    /// The ending of the name chooses the format. A picture is of the playhead, and a film runs through the
    /// range at the transport's speed. Both are of the part of the window that `view` covers.
    void start(Scrubber& scrubber, const QString& path, QQuickItem* view);

    Job* job() { return &m_job; }
    static bool canMakeMp4();

Q_SIGNALS:
    void started();
    void saved(const QString& path);
    void trouble(const QString& message);

private:
    struct FilmPlan;

    void startReplay(Scrubber& scrubber);
    void startFilm(Scrubber& scrubber);
    void encodeFilm(const FilmPlan& plan, const OnProgress& progress);
    QImage capture(double time, float elapsed);

    QString m_path;
    QPointer<Scrubber> m_filmed;
    QPointer<QQuickItem> m_view;
    Job m_job;
};

} // namespace coil
