#pragma once

#include "core/base/translation.h"
#include "core/surface/surface.h"

#include <QCoreApplication>
#include <QDate>
#include <QLocale>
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

/// Translates a name or unit that a rule or the like declares. "start-length" is "start length".
inline QString shownWord(std::string_view name) {
    const std::string word = wordedName(name);
    return word == name ? shownText(name).replace('-', ' ') : shownText(word);
}

/// The same, with a capital.
inline QString shownName(std::string_view name) {
    return shownSentence(shownWord(name).toStdString());
}

/// For the label under a small picture: "fast-floor" is "fast".
inline std::string_view briefName(std::string_view name) {
    constexpr std::size_t kLongest = 10;
    return name.size() > kLongest || name.ends_with("-floor") ? name.substr(0, name.find('-')) : name;
}

/// Translates the help that is declared with such a name.
inline QString shownHelp(std::string_view help) {
    return help.empty() ? QString() : QCoreApplication::translate("Help", std::string(help).c_str());
}

inline QString shownDate(QDate date) {
    return QLocale().toString(date, QCoreApplication::translate("Dates", "d MMM yyyy"));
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
