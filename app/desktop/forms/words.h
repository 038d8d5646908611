#pragma once

#include "core/surface/surface.h"

#include <QStringList>

#include <string>

// Between the words of core and those on screen.

namespace coil {

inline QString shownText(std::string_view text) {
    return QString::fromUtf8(QByteArrayView(text));
}

inline QString shownSentence(std::string_view words) {
    const QString text = shownText(words);
    return text.left(1).toUpper() + text.mid(1);
}

/// "start-length" is "Start length".
inline QString shownName(std::string_view name) {
    return shownSentence(name).replace('-', ' ');
}

/// Of things that have a `name`.
template <class Range>
QStringList shownNames(const Range& things) {
    QStringList names;
    for (const auto& thing : things)
        names.append(shownName(thing.name));
    return names;
}

/// "3, 4", on the map. Empty for kNoCell.
inline QString shownPlace(const Surface& surface, Cell cell) {
    if (cell == kNoCell)
        return {};
    const MapPoint point = surface.mapPoint(cell);
    return QString("%1, %2").arg(point.x).arg(point.y);
}

template <class Range>
QStringList shownLines(const Range& lines) {
    QStringList shown;
    for (const auto& line : lines)
        shown.append(shownText(line));
    return shown;
}

} // namespace coil
