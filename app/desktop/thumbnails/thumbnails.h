#pragma once

#include <QQuickImageProvider>

namespace coil {

/// Pictures of levels at their start and of replays near their end, drawn from their Frames on Qt's loading
/// thread.
class Thumbnails : public QQuickImageProvider {
public:
    static constexpr auto kName = "thumbnails";
    /// The size is part of it, so that a file that has grown gets a new picture.
    static QUrl urlOf(const QString& path, qint64 bytes);
    /// Takes what openLevel() does. A level that has been saved since gets a new picture.
    static QUrl urlOfLevel(const std::string& source);

    Thumbnails() : QQuickImageProvider(Image, ForceAsynchronousImageLoading) {}

    QImage requestImage(const QString& id, QSize* size, const QSize& requestedSize) override;
};

} // namespace coil
