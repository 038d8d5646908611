#include "app/desktop/replay/library/notes.h"

#include "app/storage/write_file.h"
#include "core/replay/attached_notes.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace coil {
namespace {

constexpr int kFormat = 1;
constexpr qint64 kMostBytes = 4 << 20;

std::optional<Notes> notesIn(const QByteArray& text) {
    const QJsonObject json = QJsonDocument::fromJson(text).object();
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

} // namespace

Notes readNotes(const QString& replayPath) {
    QFile file(notesPathOf(replayPath));
    return notesIn(file.open(QFile::ReadOnly) ? file.read(kMostBytes) : QByteArray()).value_or(Notes{});
}

Notes notesInside(const Replay& replay) {
    const std::string_view text = attachedNotesOf(replay).substr(0, kMostBytes);
    return notesIn(QByteArrayView(text).toByteArray()).value_or(Notes{});
}

void saveWithNotes(const Replay& replay, Notes notes, OutputFile& file) {
    notes.isStarred = false;
    // With a title, the notes beside it never become empty, which would bring these back.
    if (notes.title.isEmpty())
        notes.title =
            QString::fromStdString(replay.summary().levelName).simplified().left(Notes::kLongestText);
    file.write(withNotesAttached(replay, textOf(notes)));
    file.commit();
}

void editNotes(const QString& replayPath, const std::function<void(Notes&)>& edit) {
    const QString path = notesPathOf(replayPath);
    amendFile(path, FileKind::Unknown, [&](const std::string& text) {
        const std::optional<Notes> before = notesIn(QByteArray::fromStdString(text));
        if (!before && !text.empty())
            keepCopy(path);
        Notes notes = before.value_or(Notes{});
        edit(notes);
        return notes == Notes{} ? std::string() : textOf(notes);
    });
}

void NotesWriter::edit(const QString& replayPath, std::function<void(Notes&)> change) {
    m_worker.post(std::bind_front(editNotes, replayPath, std::move(change)), [this](const QString& cause) {
        Q_EMIT trouble(tr("The change to a replay's notes could not be saved: %1").arg(cause));
    });
}

} // namespace coil
