#include "app/storage/replay_limit.h"

#include "app/base/logging.h"
#include "app/storage/replay_file.h"

#include <QDir>

namespace coil {

void limitReplays(const QString& folder, const QString& tag, qint64 mostBytes, const QStringList& spared) {
    constexpr qint64 kBlockBytes = 4096; // what even the smallest file takes
    const QString pattern = '*' + tag + QString::fromUtf8(kReplaySuffix);
    qint64 bytes = 0;
    for (const QFileInfo& file : QDir(folder).entryInfoList({pattern}, QDir::Files, QDir::Time)) {
        if (spared.contains(file.fileName()) || QFile::exists(notesPathOf(file.filePath())))
            continue;
        bytes += (file.size() + kBlockBytes - 1) / kBlockBytes * kBlockBytes;
        if (bytes > mostBytes && QFile::remove(file.filePath()))
            qCDebug(storageLog) << "Deleted the old replay" << file.filePath();
    }
}

} // namespace coil
