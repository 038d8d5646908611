#include "app/storage/level_library.h"

#include "app/storage/read_file.h"
#include "core/base/wording.h"
#include "core/level/moving_ai.h"
#include "core/modes/configure.h"
#include "core/modes/modes.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>

namespace coil {
namespace {

struct BuiltIn {
    std::string_view mode;
    std::string_view name; ///< Of its file in resources/levels.
};

constexpr BuiltIn kBuiltIns[]{
    {"classic", "classic"},    //
    {"classic", "burrows"},    //
    {"classic", "meadow"},     //
    {"classic", "topiary"},    //
    {"rivals", "rivals"},      //
    {"rivals", "switchyard"},  //
    {"rivals", "freeway"},     //
    {"rivals", "reactor"},     //
    {"rivals", "heist"},       //
    {"glide", "glide"},        //
    {"glide", "slalom"},       //
    {"glide", "archipelago"},  //
    {"glide", "lantern"},      //
    {"glide", "lasso"},        //
    {"cube", "cube"},          //
    {"cube", "wormholes"},     //
    {"cube", "circuit"},       //
    {"cube", "catacombs"},     //
    {"cube", "cube-64"},       //
    {"haunt", "haunt"},        //
    {"haunt", "cloakrooms"},   //
    {"haunt", "gymnasium"},    //
    {"haunt", "library"},      //
    {"haunt", "schoolyard"},   //
    {"haunt", "science-wing"}, //
    {"haunt", "cloisters"},    //
    {"haunt", "clock-tower"},  //
    {"blaze", "blaze"},        //
    {"blaze", "millbrook"},    //
    {"blaze", "frostmere"},    //
    {"blaze", "crag-pass"},    //
    {"blaze", "snowglobe"},    //
    {"blaze", "winterhold"},
};

QString pathOf(const std::string& nameOrPath) {
    const std::vector<std::string_view> names = namesOf(kBuiltIns, &BuiltIn::name);
    const QString path = QString::fromStdString(nameOrPath);
    const std::string name = canonicalName(nameOrPath);
    if (std::ranges::count(names, name) > 0)
        return QString::fromStdString(":/levels/" + name + ".coil");
    if (nameOrPath.find_first_of("./") == std::string::npos && !QFileInfo::exists(path))
        throw Refusal(unknownName("file or built-in level", nameOrPath, names));
    if (QFileInfo(path).isDir())
        throw Refusal(nameOrPath + ": this is a folder, not a level");
    return path.startsWith(':') ? "./" + path : path;
}

/// The lines above a file's first table that give its name and mode.
std::string headerLinesOf(const QString& path) {
    static const QRegularExpression kWanted(R"(^['"\s]*(name|mode)['"\s]*=)",
                                            QRegularExpression::CaseInsensitiveOption);
    constexpr qint64 kMostBytes = 2 << 20; // more than the largest map
    QFile file(path);
    QByteArray lines;
    if (!QFileInfo(path).isFile() || !file.open(QFile::ReadOnly))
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

} // namespace

std::vector<std::string> builtInLevelNames(std::string_view mode) {
    std::vector<std::string> names;
    for (const BuiltIn& level : kBuiltIns)
        if (mode.empty() || level.mode == mode)
            names.emplace_back(level.name);
    return names;
}

std::string openLevelText(const std::string& nameOrPath) {
    return readFile(pathOf(nameOrPath), nameOrPath, kMaxLevelMegabytes);
}

LevelFile openLevelFile(const std::string& nameOrPath) {
    const std::string text = openLevelText(nameOrPath);
    const QString suffix = QFileInfo(QString::fromStdString(nameOrPath)).suffix().toLower();
    if (suffix == "map")
        return parseMovingAiMap(text, nameOrPath);
    if (QStringList{"tmx", "tmj", "gnl", "png"}.contains(suffix))
        throw Refusal(nameOrPath + ": import this first, in the editor or with `coilctl level convert`");
    return parseLevelFile(text, nameOrPath, thingBook());
}

LevelHeader openLevelHeader(const std::string& nameOrPath) {
    try {
        const LevelHeader header = parseLevelHeader(headerLinesOf(pathOf(nameOrPath)), nameOrPath);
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
