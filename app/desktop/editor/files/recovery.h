#pragma once

#include "app/base/worker.h"
#include "core/level/level.h"

#include <QDateTime>
#include <QLockFile>

#include <optional>

namespace coil {

/// Unsaved work, kept apart from the user's own files. Each running editor has a file of its own in one
/// folder, and locks it, so a file without a lock was left by one that ended without asking.
class Recovery {
public:
    struct Work {
        std::string text; ///< A level file.
        QString origin;   ///< The file that it is to be saved in. Empty for a new level.
        QDateTime keptAt;
        QByteArray baseHash;

        /// Whether this is what the origin held, as far as the user knew. Nothing stands for no file.
        bool beganFrom(const std::optional<std::string>& onDisk) const;
    };

    explicit Recovery(QString folder);

    static bool hasOrphan(const QString& folder);
    /// Takes over the newest file that was left behind, as if this had kept it. Call it before keep().
    std::optional<Work> adoptOrphan();
    /// Writes on another thread. `text` is the file that the level was read from, for its comments.
    /// `onDisk` is for Work::beganFrom().
    void keep(Level level, std::string text, QString origin, std::optional<std::string> onDisk,
              std::function<void(std::string)> onFailure);
    void drop();
    /// Gives up the file, so that it is an orphan again.
    void leave();

private:
    QString m_folder;
    QString m_path;
    std::unique_ptr<QLockFile> m_lock; ///< Held while there is a file.
    Worker m_worker;
};

} // namespace coil
