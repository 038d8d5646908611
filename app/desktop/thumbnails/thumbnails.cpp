#include "app/desktop/thumbnails/thumbnails.h"

#include "app/desktop/thumbnails/face_image.h"
#include "app/game/live_match.h"
#include "app/game/match_options.h"
#include "app/game/replay_feed.h"
#include "app/storage/level_library.h"
#include "app/storage/replay_file.h"
#include "core/base/refusal.h"
#include "core/frame/frame.h"

#include <QDateTime>
#include <QFileInfo>
#include <QPainter>

#include <algorithm>

namespace coil {
namespace {

/// Before the last crash, and before the clock that runs on after it.
constexpr Tick kBeforeEnd = 4 * kTicksPerSecond;
constexpr double kMargin = 0.04; // of the height

struct Side {
    int face;
    QPolygonF corners; ///< From the top left, clockwise, in radii of the cube's outline.
    int shade;         ///< Alpha of the black over it.
};

/// Of the four upright faces, the one that with its right neighbour shows the most.
int busiestFace(const Frame& frame) {
    const std::size_t cells = frame.pixels().size() / 6;
    const auto darkOn = [&](int face) {
        return std::ranges::count(frame.pixels().subspan(face % 4 * cells, cells), Rgb{});
    };
    return std::ranges::min({0, 1, 2, 3}, {}, [&](int face) { return darkOn(face) + darkOn(face + 1); });
}

void paintCube(QPainter& painter, const Frame& frame, const Scene& scene, const QRectF& area) {
    constexpr double kWide = 0.95;
    const int left = busiestFace(frame);
    std::array sides{
        Side{4, {{{0, -1}, {kWide, -0.55}, {0, -0.1}, {-kWide, -0.55}}}, 0},
        Side{left, {{{-kWide, -0.55}, {0, -0.1}, {0, 1}, {-kWide, 0.55}}}, 30},
        Side{(left + 1) % 4, {{{0, -0.1}, {kWide, -0.55}, {kWide, 0.55}, {0, 1}}}, 75},
    };
    QPolygonF& top = sides.front().corners;
    std::ranges::rotate(top, top.begin() + left);
    const QTransform toArea = QTransform::fromTranslate(area.center().x(), area.center().y())
                                  .scale(area.height() / 2, area.height() / 2);
    for (const Side& side : sides) {
        QTransform toSide;
        QTransform::squareToQuad(toArea.map(side.corners), toSide);
        painter.setTransform(toSide);
        painter.drawImage(QRectF(0, 0, 1, 1),
                          faceImage(frame, scene, side.face, QSize(1, 1) * (area.height() / 2)));
        painter.fillRect(QRectF(0, 0, 1, 1), QColor(0, 0, 0, side.shade));
    }
}

void paintPlane(QPainter& painter, const Frame& frame, const Scene& scene, const QRectF& area) {
    const QSize cells(scene.surface().faceWidth(), scene.surface().faceHeight());
    QRect target({}, cells.scaled(area.size().toSize(), Qt::KeepAspectRatio).expandedTo({1, 1}));
    target.moveCenter(area.toRect().center());
    const double radius = kMargin * area.height();
    painter.setPen(Qt::NoPen);
    painter.setBrush(faceImage(frame, scene, 0, target.size()));
    painter.setBrushOrigin(target.topLeft());
    painter.drawRoundedRect(target, radius, radius);
}

void paintFeed(QImage& image, Feed& feed) {
    Frame frame;
    frame.setLightsOn(true);
    feed.drawOn(frame);

    const Scene& scene = feed.scene();
    const double margin = kMargin * image.height();
    const QRectF area = QRectF(image.rect()).adjusted(margin, margin, -margin, -margin);
    QPainter painter(&image);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    (scene.surface().shape() == Shape::Cube ? paintCube : paintPlane)(painter, frame, scene, area);
}

void paintReplay(QImage& image, const QString& path) {
    const Replay replay = openReplay(path);
    ReplayFeed feed(replay);
    feed.jumpTo(feed.playback().lastTick() - std::min(kBeforeEnd, replay.summary().ticks() / 2));
    paintFeed(image, feed);
}

void paintLevel(QImage& image, const QString& source) {
    LiveMatch match(makeSetup(openLevel(source.toStdString()), {}, 1));
    paintFeed(image, match);
}

QUrl thumbnailUrl(const char* kind, qint64 version, const QString& source) {
    return QString("image://%1/%2/%3/%4")
        .arg(Thumbnails::kName, kind, QString::number(version), source.toUtf8().toHex());
}

} // namespace

QUrl Thumbnails::urlOf(const QString& path, qint64 bytes) {
    return thumbnailUrl("replay", bytes, path);
}

QUrl Thumbnails::urlOfLevel(const std::string& source) {
    const QDateTime saved = QFileInfo(fileOfLevel(source)).lastModified();
    return thumbnailUrl("level", saved.isValid() ? saved.toMSecsSinceEpoch() : 0,
                        QString::fromStdString(source));
}

QImage Thumbnails::requestImage(const QString& id, QSize* size, const QSize& requestedSize) {
    QImage image(requestedSize.expandedTo({1, 1}), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    *size = image.size();
    try {
        const QString source = QString::fromUtf8(QByteArray::fromHex(id.section('/', -1).toLatin1()));
        (id.startsWith("level") ? paintLevel : paintReplay)(image, source);
    } catch (const Refusal&) { // Opening it says why.
        return image;
    }
    return image;
}

} // namespace coil
