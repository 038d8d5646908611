#include "app/storage/file_kind.h"

#include <QFile>
#include <QRegularExpression>
#include <QTextStream>

namespace coil {
namespace {

/// Most files tell their kind at once, but the largest map may stand above the keys that tell a level.
constexpr qint64 kExaminedCharacters[]{4 << 10, 2 << 20};

struct KindPattern {
    FileKind kind;
    const char* name;
    const char* pattern; ///< Matches at the start of the file. Each byte is one character.
};

/// The first that matches counts.
constexpr KindPattern kKindPatterns[]{
    {FileKind::Replay, "a replay", "COILPLAY"},
    {FileKind::Pack, "a pack", R"(PK\x03\x04.{26}campaign\.coilcampaign)"},
    {FileKind::Png, "a PNG picture", R"(\x89PNG)"},
    {FileKind::Gif, "a GIF", "GIF8[79]a"},
    {FileKind::Mp4, "an MP4 film", ".{4}ftyp(iso|mp4|avc)"},
    {FileKind::TiledMap, "a Tiled map", R"(\s*+(<[?!].*?>\s*+)*+<map\s|\s*+\{.*?"layers"\s*+:)"},
    {FileKind::Level, "a level", R"((?=.*?^\h*+format\h*=).*?^\h*+surface\h*=\h*["'])"},
    {FileKind::Campaign, "a campaign", R"((?=.*?^\h*+format\h*=).*?^\h*+levels\h*=)"},
    {FileKind::Rig, "a rig", R"((?=.*?^\h*+format\h*=).*?^\h*+shape\h*=)"},
};

} // namespace

FileKind kindOfFile(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return FileKind::Unknown;
    QTextStream stream(&file);
    stream.setEncoding(QStringConverter::Latin1);
    QString start;
    for (const qint64 count : kExaminedCharacters) {
        start += stream.read(count);
        for (const KindPattern& each : kKindPatterns)
            if (start.contains(QRegularExpression(QString(R"((?ims)\A(?:%1))").arg(each.pattern))))
                return each.kind;
    }
    return FileKind::Unknown;
}

std::string nameOf(FileKind kind) {
    const auto* found = std::ranges::find(kKindPatterns, kind, &KindPattern::kind);
    return found == std::end(kKindPatterns) ? "something else" : found->name;
}

} // namespace coil
