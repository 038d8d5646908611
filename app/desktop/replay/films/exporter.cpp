#include "app/desktop/replay/films/exporter.h"

#include "app/desktop/replay/films/film_sound.h"
#include "app/desktop/replay/scrubber/scrubber.h"
#include "app/storage/replay_file.h"
#include "app/storage/write_file.h"
#include "core/base/refusal.h"
#include "core/replay/clip.h"

#include <QBuffer>
#include <QQmlEngine>
#include <QQuickWindow>
#include <QTemporaryFile>

#include <future>

namespace coil {
namespace {

constexpr QSize kLargestGif(640, 640);
constexpr int kGifRate = 25; // frames a second
constexpr int kMp4Rate = 30;
/// The share of the progress that stands for a film's sound.
constexpr double kSoundShare = 0.05;
constexpr std::chrono::milliseconds kCancelLag(20);

QRect pixelsOf(const QQuickItem& view) {
    const qreal ratio = view.window()->effectiveDevicePixelRatio();
    return QTransform::fromScale(ratio, ratio).mapRect(view.mapRectToScene(view.boundingRect())).toRect();
}

FilmShape shapeFor(FileKind format, QSize size) {
    if (format == FileKind::Gif)
        size.scale(size.boundedTo(kLargestGif), Qt::KeepAspectRatio);
    return {size.width(), size.height(), format == FileKind::Gif ? kGifRate : kMp4Rate};
}

std::vector<std::uint8_t> rgbOf(const QImage& seen) {
    const QImage image = seen.convertToFormat(QImage::Format_RGB888);
    std::vector<std::uint8_t> rgb;
    for (int y = 0; y < image.height(); ++y)
        rgb.insert(rgb.end(), image.constScanLine(y), image.constScanLine(y) + qsizetype{3} * image.width());
    return rgb;
}

} // namespace

Exporter::Exporter(Preferences& preferences) : m_preferences(preferences) {
    connect(&m_job, &Job::failed, this,
            [this](const QString& cause) { Q_EMIT trouble(tr("The export has failed: %1").arg(cause)); });
    connect(&m_job, &Job::runningChanged, this, [this] {
        if (!m_job.isRunning())
            m_scene.reset();
    });
}

void Exporter::start(Scrubber& scrubber, const QString& path, QQuickItem* view) try {
    m_job.cancel();
    m_path = path;
    Q_EMIT started();
    if (isSameFile(path, scrubber.path()))
        Q_EMIT trouble(tr("A replay cannot be exported over itself. Choose another name."));
    else if (isReplayFile(path))
        startReplay(scrubber);
    else if (pictureKindOf(path) == FileKind::Png)
        startPicture(*view);
    else
        startFilm(scrubber, *view);
} catch (const Refusal& refusal) {
    Q_EMIT m_job.failed(QString::fromUtf8(refusal.what()));
}

bool Exporter::canMakeMp4() {
    return !findFfmpeg().isEmpty();
}

/// Without a range it is the whole match, which can be raced and taken over. The notes go along inside.
void Exporter::startReplay(Scrubber& scrubber) {
    const Transport& transport = *scrubber.transport();
    const Tick from = transport.rangeFrom();
    const Tick to = transport.rangeTo();
    Notes notes = scrubber.markers()->notes();
    std::erase_if(notes.bookmarks,
                  [=](const auto& bookmark) { return bookmark.first < from || bookmark.first > to; });
    m_job.start([=, this, replay = scrubber.replay(), path = m_path,
                 isWhole = !transport.hasRange()](const OnProgress& progress) {
        OutputFile file(path, FileKind::Replay);
        if (isWhole)
            saveWithNotes(replay, notes, file);
        else if (const std::optional<std::string> clip = clipOf(replay, from, to, progress))
            saveWithNotes({*clip, path.toStdString()}, notes, file);
        return [this] { Q_EMIT saved(m_path); };
    });
}

void Exporter::startPicture(const QQuickItem& view) {
    m_job.start([this, path = m_path,
                 seen = view.window()->grabWindow().copy(pixelsOf(view))](const OnProgress& /*progress*/) {
        QBuffer png;
        seen.convertToFormat(QImage::Format_RGB32).save(&png, "PNG");
        writeFile(path.toStdString(), png.data().toStdString(), FileKind::Png);
        return [this] { Q_EMIT saved(m_path); };
    });
}

void Exporter::startFilm(Scrubber& scrubber, const QQuickItem& view) {
    const Transport& transport = *scrubber.transport();
    const Timeline& timeline = scrubber.markers()->timeline();
    if (m_filmsHighlights && timeline.seats.empty())
        throw Refusal(tr("the highlights are still being chosen; try again in a moment").toStdString());
    const FileKind format = pictureKindOf(m_path);
    const FilmPlan plan{shapeFor(format, m_size),
                        m_filmsHighlights
                            ? highlightsOf(timeline)
                            : std::vector<Excerpt>{{transport.rangeFrom(), transport.rangeTo()}},
                        transport.speed()};
    checkOutput(m_path, format);
    m_scene = std::make_unique<FilmScene>(
        scrubber, m_preferences, m_filmsHighlights ? kNoSeat : scrubber.seat(), plan, *qmlEngine(&view));
    // The scene is QML too, which must go before its engine does.
    connect(view.window(), &QObject::destroyed, &m_job, &Job::cancel, Qt::UniqueConnection);

    Volumes volumes = m_preferences.volumes();
    volumes.master = 1;
    m_job.start([=, this, replay = scrubber.replay(), path = m_path](const OnProgress& progress) {
        QTemporaryFile sound;
        if (format == FileKind::Mp4) {
            std::ignore = sound.open(); // A failure shows at the first write.
            if (!writeFilmSound(sound, replay, plan, volumes,
                                [&](double share) { return progress(kSoundShare * share); }))
                return Job::Finish();
        }
        encodeFrames(*coil::startFilm(path, plan.shape, sound.fileName()), plan,
                     [&](double share) { return progress(std::lerp(kSoundShare, 1.0, share)); });
        return Job::Finish([this] { Q_EMIT saved(m_path); });
    });
}

/// Runs on the job's thread, which encodes each frame while the interface's thread draws the next.
void Exporter::encodeFrames(Film& film, const FilmPlan& plan, const OnProgress& progress) {
    // An order that outlives this call must not draw, and so keeps only a weak hold on the plan.
    const auto shared = std::make_shared<const FilmPlan>(plan);
    const auto order = [this, weak = std::weak_ptr(shared)](qint64 index) {
        const auto task = std::make_shared<std::packaged_task<QImage()>>([this, weak, index] {
            const std::shared_ptr<const FilmPlan> current = weak.lock();
            return current && m_scene ? m_scene->draw(current->frameAt(index)) : QImage();
        });
        std::future<QImage> picture = task->get_future();
        QMetaObject::invokeMethod(this, [task] { (*task)(); }, Qt::QueuedConnection);
        return picture;
    };
    std::future<QImage> next = order(0);
    for (qint64 index = 0, count = plan.frameCount(); index < count; ++index) {
        for (bool isReady = false; !isReady; isReady = next.wait_for(kCancelLag) == std::future_status::ready)
            if (!progress(1.0 * index / count))
                return;
        const QImage seen = next.get();
        if (index + 1 < count)
            next = order(index + 1);
        film.add(rgbOf(seen));
    }
    film.finish();
}

} // namespace coil
