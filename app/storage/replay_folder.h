#pragma once

#include <QStringList>

namespace coil {

/// Where recordings go.
struct ReplayFolder {
    QString path;
    QString tag; ///< It ends each file's name, before the suffix.
};

QString newReplayPath(const ReplayFolder& folder, std::string_view mode);
/// Deletes the oldest of the replays that still have the name that newReplayPath() gave them, until they take
/// at most `mostBytes`. One that has notes, or is among the `spared` file names, is neither counted nor
/// deleted.
void limitReplays(const ReplayFolder& folder, qint64 mostBytes, const QStringList& spared);

} // namespace coil
