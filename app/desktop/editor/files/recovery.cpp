#include "app/desktop/editor/files/recovery.h"

#include "app/desktop/forms/words.h"
#include "app/storage/write_file.h"
#include "core/base/refusal.h"
#include "core/edit/splice.h"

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

QFileInfoList newestFirst(const QString& folder) {
    return QDir(folder).entryInfoList({"*.coil"}, QDir::Files, QDir::Time);
}

} // namespace

bool Recovery::Work::beganFrom(const std::optional<std::string>& onDisk) const {
    return baseHashOf(onDisk) == baseHash;
}

Recovery::Recovery(QString folder) : m_folder(std::move(folder)) {}

bool Recovery::hasOrphan(const QString& folder) {
    return std::ranges::any_of(newestFirst(folder),
                               [](const QFileInfo& file) { return lockOf(file.filePath()) != nullptr; });
}

std::optional<Recovery::Work> Recovery::adoptOrphan() {
    for (const QFileInfo& file : newestFirst(m_folder)) {
        m_lock = lockOf(file.filePath());
        if (m_lock) {
            m_path = file.filePath();
            return Work{contentsOf(m_path).toStdString(), QString::fromUtf8(contentsOf(originFileOf(m_path))),
                        file.lastModified(), contentsOf(baseFileOf(m_path))};
        }
    }
    return std::nullopt;
}

void Recovery::keep(Level level, std::string text, QString origin, std::optional<std::string> onDisk,
                    std::function<void(std::string)> onFailure) {
    if (!m_lock) {
        m_path = m_folder + '/' + QUuid::createUuid().toString(QUuid::Id128) + ".coil";
        QDir().mkpath(m_folder);
        m_lock = lockOf(m_path);
    }
    if (!m_lock)
        return onFailure(m_folder.toStdString() + ": the disk is full, or the folder cannot be written");
    m_worker.start([path = m_path, level = std::move(level), text = std::move(text),
                    origin = std::move(origin), onDisk = std::move(onDisk),
                    onFailure = std::move(onFailure)](const std::stop_token& /*stop*/, const auto& report) {
        try {
            writeFile(originFileOf(path).toStdString(), origin.toStdString());
            writeFile(baseFileOf(path).toStdString(), baseHashOf(onDisk).toStdString());
            writeFile(path.toStdString(), spliceLevel(text, path.toStdString(), level));
        } catch (const Refusal& refusal) {
            report(std::bind_front(onFailure, std::string(refusal.what())));
        }
    });
}

void Recovery::drop() {
    m_worker.finish();
    if (m_lock) {
        QFile::remove(m_path);
        QFile::remove(originFileOf(m_path));
        QFile::remove(baseFileOf(m_path));
    }
    leave();
}

void Recovery::leave() {
    m_lock.reset();
}

} // namespace coil
