#include "app/storage/write_file.h"

#include "core/base/refusal.h"

#include <QSaveFile>

namespace coil {

void writeFile(const std::string& path, std::string_view bytes) {
    QSaveFile file(QString::fromStdString(path));
    try {
        if (file.open(QIODevice::WriteOnly | QIODevice::Unbuffered)) {
            writeAll(file, bytes);
            if (file.commit())
                return;
        }
        throw Refusal(file.errorString().toStdString());
    } catch (const Refusal& refusal) {
        throw Refusal(path + ": " + refusal.what());
    }
}

void writeAll(QIODevice& file, std::string_view bytes) {
    while (!bytes.empty()) { // Only the write after a short one learns why.
        const qint64 written = file.write(bytes.data(), static_cast<qint64>(bytes.size()));
        if (written <= 0)
            throw Refusal(file.errorString().toStdString());
        bytes.remove_prefix(written);
    }
}

} // namespace coil
