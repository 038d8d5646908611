#include "app/storage/built_in_words.h"

#include "app/storage/level_library.h"

#include <QCoreApplication>
#include <QDate>

namespace coil {
namespace {

/// `kind` keeps a name apart from the same word on a sign, or in another mode.
QString lookUpLevelWords(std::string_view written, std::string_view kind = {}) {
    return QCoreApplication::translate("Levels", std::string(written).c_str(), std::string(kind).c_str());
}

/// Translates the names that the game gives to levels that it makes.
QString titleIfGenerated(const QString& name) {
    if (const QDate day = QDate::fromString(name, u"'Daily' yyyy-MM-dd"); day.isValid())
        return QCoreApplication::translate("Levels", "Daily %1").arg(day.toString(Qt::ISODate));
    return name == "Generated map" ? QCoreApplication::translate("Levels", "Generated map") : name;
}

bool isTranslated(std::string_view written) {
    return !written.empty() && levelText(written) != QString::fromUtf8(written);
}

} // namespace

QString levelText(std::string_view written) {
    return written.empty() ? QString() : lookUpLevelWords(written);
}

QString levelTitle(std::string_view name, std::string_view mode) {
    const QString written = QString::fromUtf8(name);
    const QString title = lookUpLevelWords(name, mode);
    return title == written ? titleIfGenerated(written) : title;
}

QString levelTitleAt(const std::string& source) {
    const LevelHeader header = openLevelHeader(source);
    return isBuiltInLevel(source) ? levelTitle(header.name, header.mode)
                                  : QString::fromStdString(header.name);
}

QString levelTitle(const Level& level) {
    return isTranslated(level.description) ? levelTitle(level.name, level.mode)
                                           : titleIfGenerated(QString::fromStdString(level.name));
}

QString campaignTitle(std::string_view name, std::string_view ending) {
    return isTranslated(ending) ? lookUpLevelWords(name, "campaign") : QString::fromUtf8(name);
}

} // namespace coil
