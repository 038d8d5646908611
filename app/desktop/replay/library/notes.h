#pragma once

#include "app/storage/replay_file.h"

#include <QString>

#include <functional>
#include <map>

namespace coil {

/// What the user adds to a replay. It lies in a small JSON file beside it, so that a recording is never
/// rewritten and keeps the name that scores know it by.
struct Notes {
    static constexpr int kLongestText = 200;

    QString title;
    bool isStarred = false;
    std::map<Tick, QString> bookmarks;

    bool operator==(const Notes&) const = default;
};

/// Empty where there are none, or they cannot be read.
Notes readNotes(const QString& replayPath);

/// Changes the notes as they are on disk now, and returns them. A file that cannot be read is set aside with
/// `.bak` added, and empty notes leave no file. Throws Refusal.
Notes editNotes(const QString& replayPath, const std::function<void(Notes&)>& edit);

} // namespace coil
