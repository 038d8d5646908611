#include "app/desktop/replay/scrubber/exporter.h"

#include "app/desktop/replay/scrubber/scrubber.h"
#include "app/formats/films/film.h"
#include "app/storage/output_file.h"
#include "app/storage/replay_file.h"
#include "core/base/refusal.h"
#include "core/replay/clip.h"

#include <QQuickWindow>

#include <future>

namespace coil {
namespace {

constexpr QSize kLargestGif(640, 640);
constexpr int kGifRate = 25; // frames a second
constexpr int kMp4Rate = 30;
/// Long enough for a camera to arrive at the first frame.
constexpr float kOpeningSeconds = 5;
constexpr std::chrono::milliseconds kCancelLag(20);

QRect pixelsOf(const QQuickItem& view) {
    const qreal ratio = view.window()->effectiveDevicePixelRatio();
    return QTransform::fromScale(ratio, ratio).mapRect(view.mapRectToScene(view.boundingRect())).toRect();
}

/// Video encoders want even sides.
FilmShape shapeFor(FilmFormat format, QSize size) {
    if (format == FilmFormat::Gif)
        size.scale(size.boundedTo(kLargestGif), Qt::KeepAspectRatio);
    const int mask = format == FilmFormat::Mp4 ? ~1 : ~0;
    return {size.width() & mask, size.height() & mask, format == FilmFormat::Gif ? kGifRate : kMp4Rate};
}

std::vector<std::uint8_t> rgbOf(const QImage& seen, QSize size) {
    const QImage image = seen.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                             .convertToFormat(QImage::Format_RGB888);
    std::vector<std::uint8_t> rgb;
    for (int y = 0; y < image.height(); ++y)
        std::copy_n(image.constScanLine(y), qsizetype{3} * image.width(), std::back_inserter(rgb));
    return rgb;
}

} // namespace

struct Exporter::FilmPlan {
    QString path;
    FilmShape shape;
    double from = 0; ///< In ticks, as is the step.
    double step = 0;
    qint64 frames = 1;
};

Exporter::Exporter() {
    connect(&m_job, &Job::failed, this,
            [this](const QString& cause) { Q_EMIT trouble(tr("The export has failed: %1").arg(cause)); });
    connect(&m_job, &Job::runningChanged, this, [this] {
        if (!m_job.isRunning() && m_filmed)
            std::exchange(m_filmed, nullptr)->endFilm();
    });
}

void Exporter::start(Scrubber& scrubber, const QString& path, QQuickItem* view) {
    m_job.cancel();
    m_path = path;
    m_view = view;
    Q_EMIT started();
    if (isSameFile(path, scrubber.path()))
        Q_EMIT trouble(tr("A replay cannot be exported over itself. Choose another name."));
    else if (isReplayFile(path))
        startReplay(scrubber);
    else
        startFilm(scrubber);
}

bool Exporter::canMakeMp4() {
    return canEncode(FilmFormat::Mp4);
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

void Exporter::startFilm(Scrubber& scrubber) {
    const Transport& transport = *scrubber.transport();
    const FilmFormat format = filmFormatOf(m_path).value_or(FilmFormat::Png);
    FilmPlan plan{m_path, shapeFor(format, pixelsOf(*m_view).size()), static_cast<double>(transport.tick())};
    if (format != FilmFormat::Png) {
        plan.from = transport.rangeFrom();
        plan.step = transport.speed() * kTicksPerSecond / plan.shape.framesPerSecond;
        plan.frames = static_cast<qint64>((transport.rangeTo() - plan.from) / plan.step) + 1;
    }
    m_filmed = &scrubber;
    scrubber.beginFilm();
    m_job.start([this, plan](const OnProgress& progress) {
        encodeFilm(plan, progress);
        return [this] { Q_EMIT saved(m_path); };
    });
}

/// Runs on the job's thread, which encodes each picture while the window draws the next.
void Exporter::encodeFilm(const FilmPlan& plan, const OnProgress& progress) {
    const auto order = [this, &plan](qint64 frame) {
        const float elapsed = plan.frames == 1 ? 0
                              : frame == 0     ? kOpeningSeconds
                                               : 1.0F / plan.shape.framesPerSecond;
        const auto task = std::make_shared<std::packaged_task<QImage()>>(
            std::bind_front(&Exporter::capture, this, plan.from + frame * plan.step, elapsed));
        std::future<QImage> picture = task->get_future();
        QMetaObject::invokeMethod(this, [task] { (*task)(); }, Qt::QueuedConnection);
        return picture;
    };
    const std::unique_ptr<Film> film = coil::startFilm(plan.path, plan.shape);
    std::future<QImage> next = order(0);
    for (qint64 frame = 0; frame < plan.frames; ++frame) {
        for (bool isReady = false; !isReady; isReady = next.wait_for(kCancelLag) == std::future_status::ready)
            if (!progress(1.0 * frame / plan.frames))
                return;
        const QImage seen = next.get();
        if (seen.isNull())
            throw Refusal(tr("the view has to stay on screen until the end").toStdString());
        if (frame + 1 < plan.frames)
            next = order(frame + 1);
        film->add(rgbOf(seen, {plan.shape.width, plan.shape.height}));
    }
    film->finish();
}

/// Null when the view is gone.
QImage Exporter::capture(double time, float elapsed) {
    if (!m_filmed || !m_view || !m_view->isVisible() || !m_view->window()->isExposed())
        return {};
    m_filmed->showFrame(time, elapsed);
    return m_view->window()->grabWindow().copy(pixelsOf(*m_view));
}

} // namespace coil
