#include "app/storage/file_watcher.h"

#include <QFileInfo>

namespace coil {

FileWatcher::FileWatcher() {
    m_delay.setSingleShot(true);
    m_delay.setInterval(std::chrono::milliseconds(100));
    for (const auto signal : {&QFileSystemWatcher::fileChanged, &QFileSystemWatcher::directoryChanged})
        connect(&m_watcher, signal, &m_delay, qOverload<>(&QTimer::start));
    connect(&m_delay, &QTimer::timeout, this, [this] {
        watch(m_path); // a file that was replaced is watched no longer
        Q_EMIT touched();
    });
}

void FileWatcher::watch(const QString& path) {
    m_path = path;
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty())
        m_watcher.removePaths(watched);
    if (!m_path.isEmpty())
        m_watcher.addPaths({m_path, QFileInfo(m_path).path()});
}

} // namespace coil
