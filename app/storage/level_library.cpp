#include "app/storage/level_library.h"

#include "app/storage/campaign.h"
#include "app/storage/daily.h"
#include "app/storage/folders.h"
#include "app/storage/packs/pack.h"
#include "app/storage/read_file.h"
#include "core/base/wording.h"
#include "core/level/moving_ai.h"
#include "core/modes/configure.h"
#include "core/modes/modes.h"

#include <QBuffer>
#include <QDir>
#include <QRegularExpression>

#include <algorithm>
#include <set>

namespace coil {
namespace {

struct BuiltIn {
    std::string name; ///< Of its file in resources/levels.
    std::string mode;
};

struct PackedLevel {
    QString pack;
    std::string entry;
};

const std::set<std::string>& builtInFiles() {
    static const std::set<std::string> names = [] {
        std::set<std::string> found;
        for (const QFileInfo& file : QDir(":/levels").entryInfoList())
            found.insert(file.completeBaseName().toStdString());
        return found;
    }();
    return names;
}

std::vector<BuiltIn> listBuiltIns() {
    std::vector<std::string> names;
    for (const Mode& mode : modes())
        names.emplace_back(mode.name);
    for (const QString& path : builtInCampaigns())
        for (const Campaign::Step& step : openCampaign(path).steps)
            names.push_back(step.level);
    std::ranges::copy(builtInFiles(), std::back_inserter(names));
    std::vector<BuiltIn> levels;
    for (std::set<std::string> listed; const std::string& name : names)
        if (listed.insert(name).second)
            levels.push_back({name, openLevelHeader(name).mode});
    std::ranges::stable_sort(levels, std::less(), [](const BuiltIn& level) { return findMode(level.mode); });
    return levels;
}

/// A file or folder that really has the name comes first.
std::optional<PackedLevel> findInPack(const std::string& nameOrPath) {
    const QString path = QString::fromStdString(nameOrPath);
    const qsizetype suffix = path.indexOf(QString(kPackSuffix) + '/', 0, Qt::CaseInsensitive);
    const qsizetype slash = path.indexOf('/', std::max<qsizetype>(suffix, 0));
    if (slash <= 0 || QFileInfo::exists(path))
        return std::nullopt;
    const QString pack =
        suffix >= 0 ? path.first(slash) : folders::packs() + '/' + path.first(slash) + kPackSuffix;
    if (!QFileInfo(pack).isFile())
        return std::nullopt;
    return PackedLevel{pack, path.sliced(slash + 1).toStdString()};
}

QString pathOf(const std::string& nameOrPath) {
    const QString path = QString::fromStdString(nameOrPath);
    if (isBuiltInLevel(nameOrPath))
        return QString::fromStdString(":/levels/" + canonicalName(nameOrPath) + ".coil");
    if (nameOrPath.find_first_of("./") == std::string::npos && !QFileInfo::exists(path))
        throw Refusal(
            unknownName("file or built-in level", nameOrPath, namesOf(builtInFiles(), std::identity())));
    if (holdsCampaign(path))
        throw Refusal(nameOrPath + ": this holds a whole campaign; name one of its levels");
    if (QFileInfo(path).isDir())
        throw Refusal(nameOrPath + ": this is a folder, not a level");
    return path.startsWith(':') ? "./" + path : path;
}

/// The lines above a file's first table that give its name and mode.
std::string headerLinesOf(QIODevice& file) {
    static const QRegularExpression kWanted(R"(^['"\s]*(name|mode)['"\s]*=)",
                                            QRegularExpression::CaseInsensitiveOption);
    constexpr qint64 kMostBytes = 2 << 20; // more than the largest map
    QByteArray lines;
    if (!file.open(QFile::ReadOnly))
        return {};
    for (int found = 0; found < 2 && file.pos() < kMostBytes;) {
        const QByteArray line = file.readLine();
        if (line.isEmpty() || line.trimmed().startsWith('['))
            break;
        if (line.contains('=') && kWanted.match(QString::fromUtf8(line)).hasMatch()) {
            lines += line;
            ++found;
        }
    }
    return lines.toStdString();
}

std::string headerLinesOf(const std::string& nameOrPath) {
    if (findInPack(nameOrPath)) {
        QBuffer text;
        text.setData(QByteArray::fromStdString(openLevelText(nameOrPath)));
        return headerLinesOf(text);
    }
    QFile file(pathOf(nameOrPath));
    return QFileInfo(file).isFile() ? headerLinesOf(file) : std::string();
}

} // namespace

std::vector<std::string> builtInLevelNames(std::string_view mode) {
    static const std::vector<BuiltIn> levels = listBuiltIns();
    std::vector<std::string> names;
    for (const BuiltIn& level : levels)
        if (mode.empty() || level.mode == mode)
            names.emplace_back(level.name);
    return names;
}

bool isBuiltInLevel(std::string_view name) {
    return builtInFiles().contains(canonicalName(name)) || dayOfLevel(name);
}

QString fileOfLevel(const std::string& nameOrPath) {
    if (const std::optional<PackedLevel> packed = findInPack(nameOrPath))
        return packed->pack;
    return isBuiltInLevel(nameOrPath) ? QString() : QString::fromStdString(nameOrPath);
}

std::string openLevelText(const std::string& nameOrPath) {
    if (const std::optional<QDate> day = dayOfLevel(nameOrPath))
        return writeLevel(openDailyLevel(*day));
    if (const std::optional<PackedLevel> packed = findInPack(nameOrPath))
        return Pack(packed->pack).levelText(packed->entry);
    return readFile(pathOf(nameOrPath), nameOrPath, kMaxLevelMegabytes);
}

LevelFile levelFileOf(const std::string& text, const std::string& name) {
    const QString suffix = QFileInfo(QString::fromStdString(name)).suffix().toLower();
    if (suffix == "map")
        return parseMovingAiMap(text, name);
    if (QStringList{"tmx", "tmj", "gnl", "png"}.contains(suffix))
        throw Refusal(name + ": import this first, in the editor or with `coilctl level convert`");
    return parseLevelFile(text, name, thingBook());
}

LevelFile openLevelFile(const std::string& nameOrPath) {
    return levelFileOf(openLevelText(nameOrPath), nameOrPath);
}

LevelHeader openLevelHeader(const std::string& nameOrPath) {
    try {
        const LevelHeader header = parseLevelHeader(headerLinesOf(nameOrPath), nameOrPath);
        return {header.name, std::string(modeNamed(header.mode).name)};
    } catch (const Refusal&) { // All of the file gives them after all, or shows the line that is at fault.
        const Level level = openLevel(nameOrPath);
        return {level.name, level.mode};
    }
}

Level openLevel(const std::string& nameOrPath) {
    return levelFrom(openLevelFile(nameOrPath));
}

} // namespace coil
