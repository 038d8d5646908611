#pragma once

#include <QFileSystemWatcher>
#include <QTimer>

namespace coil {

/// Notices when one file may have been made, changed, replaced or removed.
class FileWatcher : public QObject {
    Q_OBJECT

public:
    FileWatcher();

    /// An empty path watches nothing.
    void watch(const QString& path);

Q_SIGNALS:
    /// Comes after a short delay, since other programs save in several steps.
    void touched();

private:
    QString m_path;
    QFileSystemWatcher m_watcher;
    QTimer m_delay;
};

} // namespace coil
