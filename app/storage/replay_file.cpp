#include "app/storage/replay_file.h"

#include "app/storage/output_file.h"
#include "app/storage/read_file.h"
#include "core/base/refusal.h"
#include "core/replay/clip.h"
#include "core/replay/file/blocks.h"
#include "core/replay/file/records.h"

#include <QFile>

namespace coil {
namespace {

std::optional<Summary> summaryAtEnd(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered) || file.isSequential())
        return std::nullopt;
    try {
        replay::checkSignature(file.read(std::ssize(replay::signature())).toStdString());
        const qint64 offset = std::max<qint64>(file.size() - replay::kLongestEnd, 0);
        file.seek(offset);
        const std::string tail = file.read(replay::kLongestEnd).toStdString();
        Summary summary = replay::decodeSummary(replay::findEnd(tail, offset).payload);
        summary.complete = true;
        return summary;
    } catch (const Refusal&) {
        return std::nullopt;
    }
}

} // namespace

bool isReplayFile(const QString& path) {
    return path.endsWith(QLatin1String(kReplaySuffix.data(), kReplaySuffix.size()), Qt::CaseInsensitive);
}

Replay openReplay(const QString& path) {
    const std::string name = path.toStdString();
    return {readFile(path, name, kMaxReplayMegabytes), name};
}

Summary readSummary(const QString& path) {
    if (std::optional<Summary> summary = summaryAtEnd(path))
        return std::move(*summary);
    return openReplay(path).summary();
}

bool saveClip(const Replay& replay, Tick from, Tick to, const QString& path, const OnProgress& progress) {
    OutputFile file(path, FileKind::Replay, {QString::fromStdString(replay.name())});
    const std::optional<std::string> bytes = clipOf(replay, from, to, progress);
    if (bytes) {
        file.write(*bytes);
        file.commit();
    }
    return bytes.has_value();
}

} // namespace coil
