#pragma once

#include "app/desktop/replay/library/notes.h"
#include "core/replay/summary.h"

#include <memory>

namespace coil {

/// A file in the replay folder, and what the library knows of it.
struct LibraryEntry {
    QString path;
    qint64 bytes = 0;
    qint64 modifiedAt = 0; ///< Seconds since 1970.
    bool hasNotes = false; ///< Their file exists, whether or not it can be read.
    Notes notes;

    // Both are empty until it has been read.
    std::shared_ptr<const Summary> summary; ///< Shared, so that lists are cheap to copy and sort.
    QString damage;
    /// Of the summary, for searching and sorting.
    QString level;
    QString mode;
    QString players;

    bool isRead() const { return summary || !damage.isEmpty(); }
    void read();

    QString fileName() const { return path.mid(path.lastIndexOf('/') + 1); }
    QString title() const;
    qint64 date() const { return summary ? summary->info.recordedAt : modifiedAt; }
    Tick ticks() const { return summary ? summary->ticks() : 0; }
    /// The best of the people's, or else of the bots'.
    int score() const;
};

/// The replays in a folder, newest first. Only those that `known` holds unchanged have been read.
std::vector<LibraryEntry> listReplays(const QString& folder, const std::vector<LibraryEntry>& known);

/// Takes its notes along. Throws Refusal.
void moveToTrash(const QString& path);

} // namespace coil
