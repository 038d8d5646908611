#include "app/storage/file_name.h"

#include <QFileInfo>

namespace coil {

QString fileNameFor(const QString& title) {
    QString name = title.toLower().left(60);
    for (QChar& character : name)
        character = character.isLetterOrNumber() ? character : QChar(' ');
    name = name.simplified().replace(' ', '-');
    return name.isEmpty() ? "untitled" : name;
}

QString freePath(const QString& stem, const QString& suffix) {
    QString path = stem + suffix;
    for (int number = 2; QFileInfo::exists(path); ++number)
        path = stem + '-' + QString::number(number) + suffix;
    return path;
}

} // namespace coil
