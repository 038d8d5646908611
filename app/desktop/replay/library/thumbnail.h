#pragma once

#include <QQuickImageProvider>

namespace coil {

/// Pictures of replays near their end, drawn from their Frames on Qt's loading thread.
class Thumbnails : public QQuickImageProvider {
public:
    static constexpr auto kName = "replays";
    /// The size is part of it, so that a file that has grown gets a new picture.
    static QUrl urlOf(const QString& path, qint64 bytes);

    Thumbnails() : QQuickImageProvider(Image, ForceAsynchronousImageLoading) {}

    QImage requestImage(const QString& id, QSize* size, const QSize& requestedSize) override;
};

} // namespace coil
