#pragma once

#include "app/base/worker.h"

#include <QDateTime>
#include <QLockFile>

#include <optional>

namespace coil {

/// Unsaved work, kept apart from the user's own files. Each running editor has files of its own in one
/// folder, and locks them, so a file without a lock is left over from an editor that ended without asking.
/// Writing and removing happen in the background.
class Recovery {
public:
    struct Work {
        std::string text; ///< A level or campaign file.
        QString origin;   ///< The file that it is to be saved in. Empty if there is none yet.
        QDateTime keptAt;
        QByteArray baseHash;

        /// Whether this is what the origin held, as far as the user knew. Nothing stands for no file.
        bool beganFrom(const std::optional<std::string>& onDisk) const;
    };

    /// `suffix` is that of the documents, without the dot.
    Recovery(QString folder, QString suffix) : m_folder(std::move(folder)), m_suffix(std::move(suffix)) {}

    static bool hasLeftover(const QString& folder);
    /// Takes over the newest leftover, as if this had kept it. Call it first.
    std::optional<Work> takeLeftover();
    /// `makeText` runs in the background too. `onDisk` is for Work::beganFrom().
    void keep(std::function<std::string()> makeText, QString origin, std::optional<std::string> onDisk,
              std::function<void(const QString&)> onFailure);
    void remove();
    /// Gives up the file, so that it is a leftover again.
    void release();

private:
    void lockNewFile();

    const QString m_folder;
    const QString m_suffix;
    // After takeLeftover(), only the worker touches these two.
    QString m_path;
    std::unique_ptr<QLockFile> m_lock; ///< Held while there is a file.
    Worker m_worker;
};

} // namespace coil
