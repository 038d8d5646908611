#include "app/storage/replay_folder.h"

#include "app/base/logging.h"
#include "app/storage/replay_file.h"

#include <QDateTime>
#include <QDir>
#include <QRandomGenerator>
#include <QRegularExpression>

namespace coil {

/// The random part tells apart matches that start in the same second.
QString newReplayPath(const ReplayFolder& folder, std::string_view mode) {
    static const QRegularExpression unsafe("[^a-z]");
    return QString("%1/%2_%3_%4%5%6")
        .arg(folder.path, QDateTime::currentDateTime().toString("yyyy-MM-dd_HH-mm-ss"),
             QString::fromUtf8(mode).remove(unsafe),
             QString::number(QRandomGenerator::global()->bounded(1000, 10'000)), folder.tag,
             QString::fromUtf8(kReplaySuffix));
}

void limitReplays(const ReplayFolder& folder, qint64 mostBytes, const QStringList& spared) {
    constexpr qint64 kBlockBytes = 4096; // what even the smallest file takes
    const QRegularExpression madeByCoil(QRegularExpression::anchoredPattern(
        R"(\d{4}-\d\d-\d\d_\d\d-\d\d-\d\d_[a-z]*_\d{4})" +
        QRegularExpression::escape(folder.tag + QString::fromUtf8(kReplaySuffix))));
    qint64 bytes = 0;
    for (const QFileInfo& file : QDir(folder.path).entryInfoList(QDir::Files, QDir::Time)) {
        if (!madeByCoil.match(file.fileName()).hasMatch() || spared.contains(file.fileName()) ||
            QFile::exists(notesPathOf(file.filePath())))
            continue;
        bytes += (file.size() + kBlockBytes - 1) / kBlockBytes * kBlockBytes;
        if (bytes > mostBytes && QFile::remove(file.filePath()))
            qCDebug(storageLog) << "Deleted the old replay" << file.filePath();
    }
}

} // namespace coil
