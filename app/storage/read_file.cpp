#include "app/storage/read_file.h"

#include "core/base/refusal.h"

#include <QFile>

namespace coil {

std::string readFile(const QString& path, const std::string& name, int maxMegabytes) {
    const qint64 most = qint64{maxMegabytes} << 20;
    QFile file(path);
    // One byte more than the limit shows that a file is too large, even one without a size or an end.
    const qint64 expected = file.size() > 0 ? std::min(file.size(), most) : most;
    const QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.read(expected + 1) : QByteArray();
    if (file.error() != QFile::NoError)
        throw Refusal(name + ": " + file.errorString().toStdString());
    if (bytes.size() > most)
        throw Refusal(name + ": such a file may hold at most " + std::to_string(maxMegabytes) + " MB");
    return bytes.toStdString();
}

} // namespace coil
