#include "app/desktop/replay/library/library_entry.h"

#include "app/desktop/replay/wording.h"
#include "app/storage/built_in_words.h"
#include "app/storage/replay_file.h"
#include "app/storage/write_file.h"
#include "core/base/refusal.h"

#include <QDirIterator>
#include <QSet>

#include <sys/stat.h>

#include <algorithm>

namespace coil {

void LibraryEntry::read() {
    try {
        summary = std::make_shared<Summary>(readSummary(path));
        level = levelTitle(summary->levelName, summary->mode).simplified();
        mode = wording::modeOf(*summary);
        players = wording::playersOf(*summary);
    } catch (const Refusal& refusal) {
        damage = QString::fromUtf8(refusal.what()).remove(path + ": ");
    }
}

QString LibraryEntry::title() const {
    return !notes.title.isEmpty() ? notes.title : summary ? level : fileName();
}

int LibraryEntry::score() const {
    if (!summary || summary->players.empty())
        return 0;
    return std::ranges::max(summary->players, {},
                            [](const Summary::Player& player) {
                                return std::pair(player.control != Control::Bot, player.score);
                            })
        .score;
}

std::vector<LibraryEntry> listReplays(const QString& folder, const std::vector<LibraryEntry>& known) {
    QHash<QString, const LibraryEntry*> byPath;
    for (const LibraryEntry& replay : known)
        byPath[replay.path] = &replay;

    std::vector<LibraryEntry> replays;
    QSet<QString> others;
    for (QDirIterator files(folder, QDir::Files); files.hasNext();) {
        const QString path = files.next();
        // QFileInfo would turn each date into local time, which costs more than all the rest.
        struct stat status{};
        if (!isReplayFile(path) || stat(QFile::encodeName(path), &status) != 0) {
            others.insert(path);
            continue;
        }
        const LibraryEntry found{path, status.st_size, status.st_mtime};
        const LibraryEntry* before = byPath.value(found.path);
        const bool isSame = before && before->bytes == found.bytes && before->modifiedAt == found.modifiedAt;
        replays.push_back(isSame ? *before : found);
    }
    for (LibraryEntry& replay : replays) {
        replay.hasNotes = others.contains(notesPathOf(replay.path));
        replay.notes = replay.hasNotes ? readNotes(replay.path) : Notes{};
    }
    std::ranges::sort(replays, std::greater(), &LibraryEntry::date);
    return replays;
}

void moveToTrash(const QString& path) {
    trashFile(path);
    trashFile(notesPathOf(path));
}

} // namespace coil
