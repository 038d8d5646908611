#pragma once

#include "app/desktop/job.h"
#include "app/desktop/replay/films/film_scene.h"

#include <QImage>
#include <QQuickItem>

namespace coil {

/// Saves a scrubber's replay or range as a file to share or as a film, or its view as a picture.
class Exporter : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The replays model has one")
    Q_PROPERTY(coil::Job* job READ job CONSTANT)
    Q_PROPERTY(bool canMakeMp4 READ canMakeMp4 CONSTANT)
    Q_PROPERTY(QString path MEMBER m_path NOTIFY started)
    /// Of the next film. A GIF is scaled down to a side of 640.
    Q_PROPERTY(QSize size MEMBER m_size NOTIFY choicesChanged)
    /// The next film is of the highlights, and not of the range.
    Q_PROPERTY(bool highlights MEMBER m_filmsHighlights NOTIFY choicesChanged)

public:
    explicit Exporter(Preferences& preferences);

    /// The ending of the name chooses the format. A picture is of the part of the window that `view` covers.
    /// A film runs at the transport's speed. The scrubber and the view may go meanwhile.
    void start(Scrubber& scrubber, const QString& path, QQuickItem* view);

    Job* job() { return &m_job; }
    static bool canMakeMp4();

Q_SIGNALS:
    void started();
    void choicesChanged();
    void saved(const QString& path);
    void trouble(const QString& message);

private:
    void startReplay(Scrubber& scrubber);
    void startPicture(const QQuickItem& view);
    void startFilm(Scrubber& scrubber, const QQuickItem& view);
    void encodeFrames(Film& film, const FilmPlan& plan, const OnProgress& progress);

    Preferences& m_preferences;
    QString m_path;
    QSize m_size{1280, 720};
    bool m_filmsHighlights = false;
    std::unique_ptr<FilmScene> m_scene; ///< While a film is being made. Only this thread touches it.
    Job m_job;
};

} // namespace coil
