#pragma once

#include <QBuffer>
#include <QImage>
#include <QUrl>

namespace coil {

/// A source for QML's Image that holds the picture itself. Any thread may make one.
inline QUrl urlOfImage(const QImage& image) {
    QBuffer buffer;
    image.save(&buffer, "PNG", 80);
    return QUrl::fromEncoded("data:image/png;base64," + buffer.data().toBase64());
}

} // namespace coil
