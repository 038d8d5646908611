#include "app/storage/write_file.h"

#include "app/storage/read_file.h"
#include "core/base/refusal.h"

#include <QDir>
#include <QScopeGuard>

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

namespace coil {

void writeFile(const std::string& path, std::string_view bytes, FileKind kind) {
    OutputFile file(QString::fromStdString(path), kind);
    file.write(bytes);
    file.commit();
}

void amendFile(const QString& path, FileKind kind,
               const std::function<std::string(const std::string&)>& amend) {
    constexpr int kMaxMegabytes = 4;
    const QString folder = QFileInfo(path).absolutePath();
    QDir().mkpath(folder);
    // Where the folder cannot be locked, commit() still notices another program's change.
    const int lock = open(QFile::encodeName(folder), O_RDONLY | O_CLOEXEC);
    const auto unlock = qScopeGuard([lock] { close(lock); });
    flock(lock, LOCK_EX);

    OutputFile file(path, kind);
    const std::string old = QFile::exists(path) ? readFile(path, path.toStdString(), kMaxMegabytes) : "";
    const std::string text = amend(old);
    if (text == old)
        return;
    if (!text.empty()) {
        file.write(text);
        file.commit();
    } else if (QFile emptied(path); !emptied.remove()) {
        file.refuse(emptied.errorString().toStdString());
    }
}

QString keepCopy(const QString& path) {
    constexpr int kMaxMegabytes = 256;
    QString copy = path + ".bak";
    for (int number = 2; QFile::exists(copy); ++number)
        copy = path + '.' + QString::number(number) + ".bak";
    writeFile(copy.toStdString(), readFile(path, path.toStdString(), kMaxMegabytes));
    return copy;
}

void trashFile(const QString& path) {
    if (QFile file(path); file.exists() && !file.moveToTrash())
        throw Refusal((path + ": " + file.errorString()).toStdString());
}

} // namespace coil
