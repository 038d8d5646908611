#include "app/common/write_file.h"

#include "core/level/refusal.h"

#include <QFile>
#include <QSaveFile>

namespace coil {

void writeFile(const std::string& path, std::string_view bytes) {
    QSaveFile file(QFile::decodeName(path.c_str()));
    // Without flush(), commit() overlooks a full disk, and puts a short file in the old one's place.
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes.data(), std::ssize(bytes)) < 0 ||
        !file.flush() || !file.commit())
        throw Refusal(path + ": " + file.errorString().toStdString());
}

} // namespace coil
