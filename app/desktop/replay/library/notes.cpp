#include "app/desktop/replay/library/notes.h"

#include "app/storage/write_file.h"
#include "core/base/refusal.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace coil {
namespace {

constexpr int kFormat = 1;
constexpr qint64 kMostBytes = 4 << 20;

std::optional<Notes> notesIn(const QString& path) {
    QFile file(path);
    if (!file.open(QFile::ReadOnly))
        return std::nullopt;
    const QJsonObject json = QJsonDocument::fromJson(file.read(kMostBytes)).object();
    if (json["format"] != kFormat)
        return std::nullopt;
    Notes notes{json["title"].toString().left(Notes::kLongestText), json["starred"].toBool(), {}};
    for (const auto& bookmark : json["bookmarks"].toArray())
        notes.bookmarks[std::max(bookmark[u"tick"].toInt(), 0)] =
            bookmark[u"note"].toString().left(Notes::kLongestText);
    return notes;
}

std::string textOf(const Notes& notes) {
    QJsonArray bookmarks;
    for (const auto& [tick, note] : notes.bookmarks)
        bookmarks.append(QJsonObject{{"tick", tick}, {"note", note}});
    const QJsonObject json{
        {"format", kFormat}, {"title", notes.title}, {"starred", notes.isStarred}, {"bookmarks", bookmarks}};
    return QJsonDocument(json).toJson().toStdString();
}

void setAside(const QString& path) {
    QString aside = path + ".bak";
    while (QFile::exists(aside))
        aside += ".bak";
    if (QFile file(path); !file.rename(aside))
        throw Refusal((path + ": " + file.errorString()).toStdString());
}

} // namespace

Notes readNotes(const QString& replayPath) {
    return notesIn(notesPathOf(replayPath)).value_or(Notes{});
}

Notes editNotes(const QString& replayPath, const std::function<void(Notes&)>& edit) {
    const QString path = notesPathOf(replayPath);
    const std::optional<Notes> before = notesIn(path);
    if (!before && QFile::exists(path))
        setAside(path);
    Notes notes = before.value_or(Notes{});
    edit(notes);
    if (notes != Notes{})
        writeFile(path.toStdString(), textOf(notes));
    else if (QFile file(path); file.exists() && !file.remove())
        throw Refusal((path + ": " + file.errorString()).toStdString());
    return notes;
}

} // namespace coil
