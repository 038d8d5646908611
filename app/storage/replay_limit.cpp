#include "app/storage/replay_limit.h"

#include "app/base/logging.h"
#include "app/storage/replay_file.h"

#include <QDir>
#include <QRegularExpression>

namespace coil {

void limitReplays(const QString& folder, const QString& tag, qint64 mostBytes, const QStringList& spared) {
    constexpr qint64 kBlockBytes = 4096; // what even the smallest file takes
    const QRegularExpression madeByCoil(QRegularExpression::anchoredPattern(
        R"(\d{4}-\d\d-\d\d_\d\d-\d\d-\d\d_[a-z]*_\d{4})" +
        QRegularExpression::escape(tag + QString::fromUtf8(kReplaySuffix))));
    qint64 bytes = 0;
    for (const QFileInfo& file : QDir(folder).entryInfoList(QDir::Files, QDir::Time)) {
        if (!madeByCoil.match(file.fileName()).hasMatch() || spared.contains(file.fileName()) ||
            QFile::exists(notesPathOf(file.filePath())))
            continue;
        bytes += (file.size() + kBlockBytes - 1) / kBlockBytes * kBlockBytes;
        if (bytes > mostBytes && QFile::remove(file.filePath()))
            qCDebug(storageLog) << "Deleted the old replay" << file.filePath();
    }
}

} // namespace coil
