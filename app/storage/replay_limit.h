#pragma once

#include <QStringList>

namespace coil {

/// Deletes the oldest of a folder's replays that still have the name that newReplayPath() gave them with
/// `tag`, until they take at most `mostBytes`. One that has notes, or is among the `spared` file names, is
/// neither counted nor deleted.
void limitReplays(const QString& folder, const QString& tag, qint64 mostBytes, const QStringList& spared);

} // namespace coil
