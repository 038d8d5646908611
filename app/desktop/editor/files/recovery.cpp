#include "app/desktop/editor/files/recovery.h"

#include "app/storage/write_file.h"
#include "core/base/refusal.h"

#include <QCryptographicHash>
#include <QDir>
#include <QUuid>

namespace coil {
namespace {

QString originFileOf(const QString& path) {
    return path + ".origin";
}

QString baseFileOf(const QString& path) {
    return path + ".base";
}

QByteArray baseHashOf(const std::optional<std::string>& text) {
    return text ? QCryptographicHash::hash(QByteArrayView(*text), QCryptographicHash::Sha256).toHex()
                : QByteArray("none");
}

QByteArray contentsOf(const QString& path) {
    QFile file(path);
    return file.open(QFile::ReadOnly) ? file.readAll() : QByteArray();
}

/// Null while a running program holds it.
std::unique_ptr<QLockFile> lockOf(const QString& path) {
    auto lock = std::make_unique<QLockFile>(path + ".lock");
    lock->setStaleLockTime(0); // age says nothing: only the end of its program frees it
    return lock->tryLock(0) ? std::move(lock) : nullptr;
}

QFileInfoList newestFirst(const QString& folder, const QStringList& patterns) {
    return QDir(folder).entryInfoList(patterns, QDir::Files, QDir::Time);
}

} // namespace

bool Recovery::Work::beganFrom(const std::optional<std::string>& onDisk) const {
    return baseHashOf(onDisk) == baseHash;
}

bool Recovery::hasLeftover(const QString& folder) {
    return std::ranges::any_of(newestFirst(folder, {"*.coil", "*.coilcampaign"}),
                               [](const QFileInfo& file) { return lockOf(file.filePath()) != nullptr; });
}

std::optional<Recovery::Work> Recovery::takeLeftover() {
    for (const QFileInfo& file : newestFirst(m_folder, {"*." + m_suffix})) {
        m_lock = lockOf(file.filePath());
        if (m_lock) {
            m_path = file.filePath();
            return Work{contentsOf(m_path).toStdString(), QString::fromUtf8(contentsOf(originFileOf(m_path))),
                        file.lastModified(), contentsOf(baseFileOf(m_path))};
        }
    }
    return std::nullopt;
}

void Recovery::keep(std::function<std::string()> makeText, QString origin, std::optional<std::string> onDisk,
                    std::function<void(const QString&)> onFailure) {
    auto write = [this, makeText = std::move(makeText), origin = std::move(origin),
                  onDisk = std::move(onDisk)] {
        if (!m_lock)
            lockNewFile();
        writeFile(originFileOf(m_path).toStdString(), origin.toStdString());
        writeFile(baseFileOf(m_path).toStdString(), baseHashOf(onDisk).toStdString());
        writeFile(m_path.toStdString(), makeText());
    };
    m_worker.post(std::move(write), std::move(onFailure));
}

void Recovery::lockNewFile() {
    m_path = m_folder + '/' + QUuid::createUuid().toString(QUuid::Id128) + '.' + m_suffix;
    QDir().mkpath(m_folder);
    m_lock = lockOf(m_path);
    if (!m_lock)
        throw Refusal(m_folder.toStdString() + ": the disk is full, or the folder cannot be written");
}

void Recovery::remove() {
    m_worker.post([this] {
        if (const std::unique_ptr<QLockFile> lock = std::move(m_lock))
            for (const QString& file : {m_path, originFileOf(m_path), baseFileOf(m_path)})
                QFile::remove(file);
    });
}

void Recovery::release() {
    m_worker.post([this] { m_lock.reset(); });
}

} // namespace coil
