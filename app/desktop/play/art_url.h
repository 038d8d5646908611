#pragma once

#include <QUrl>

namespace coil {

/// A sprite, for an Image in QML. It is empty for no name.
inline QUrl urlOfArt(std::string_view sprite) {
    return sprite.empty() ? QUrl() : QUrl("qrc:/art/" + QString::fromUtf8(sprite) + ".svg");
}

} // namespace coil
