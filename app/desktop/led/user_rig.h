#pragma once

#include "app/base/worker.h"
#include "app/storage/file_watcher.h"
#include "hardware/output/output.h"

namespace coil {

/// The user's rig as it is being edited. Whenever it can work, it goes to the output, and what has changed
/// goes into its file. Changes that other programs make to that file are adopted.
class UserRig : public QObject {
    Q_OBJECT

public:
    UserRig(led::Output& output, QString path);
    ~UserRig() override;

    /// A file that cannot be read is told by trouble(), and is copied before anything replaces it.
    void load();

    const led::Rig& rig() const { return m_rig; }
    void set(led::Rig rig);
    /// Calls `change(led::Rig&)`.
    void edit(auto change) {
        led::Rig rig = m_rig;
        change(rig);
        set(std::move(rig));
    }
    /// For a whole new set of panels. It is saved at once, and a copy is kept of the user's own that it
    /// replaces.
    void replace(led::Rig rig);
    void saveCopy(const QString& path, const led::Rig& rig);
    /// Why the output still has an earlier rig, such as two panels in one place. Empty as a rule.
    QString problem() const { return m_problem; }

Q_SIGNALS:
    void changed();
    void trouble(const QString& message);

private:
    enum class Panels : std::uint8_t { Edited, Replaced };

    void save(Panels panels);
    void reload();
    /// The file holds `onDisk`, where it was expected to hold `expected`.
    void adoptFromDisk(const led::Rig& expected, const led::Rig& onDisk);
    void tellUnreadable(const QString& cause);

    led::Output& m_output;
    QString m_path;
    led::Rig m_rig;
    QString m_problem;
    led::Rig m_workable;            ///< The last that the output took.
    led::Rig m_saved;               ///< What the file holds once the worker is done, as far as is known.
    bool m_arePanelsEdited = false; ///< They come from an edit here, so the next edit needs no copy of them.
    QString m_unreadable;           ///< Why the file cannot be read, once that has been told.
    QTimer m_saving;
    FileWatcher m_watcher;
    Worker m_worker;
};

} // namespace coil
