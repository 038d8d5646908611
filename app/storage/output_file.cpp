#include "app/storage/output_file.h"

#include "app/base/logging.h"
#include "core/base/refusal.h"

#include <QFileInfo>
#include <QSaveFile>

#include <sys/stat.h>
#include <unistd.h>

#include <filesystem>

namespace coil {

OutputFile::OutputFile(QString path, FileKind kind, const QStringList& inputs, Appears appears)
    : m_path(std::move(path)), m_replaced(versionOnDisk()) {
    const QFileInfo old(m_path);
    if (old.exists())
        checkReplaceable(kind, inputs);
    const bool grows = appears == Appears::AsItGrows && !old.exists() && !old.isSymLink();
    if (grows)
        m_file = std::make_unique<QFile>(m_path);
    else
        m_file = std::make_unique<QSaveFile>(m_path);
    require(m_file->open(QIODevice::Unbuffered | (grows ? QIODevice::NewOnly : QIODevice::WriteOnly)));
}

OutputFile::~OutputFile() {
    if (auto* growing = qobject_cast<QFile*>(m_file.get()); growing && growing->size() == 0)
        growing->remove(); // as on a full disk
}

void OutputFile::checkReplaceable(FileKind kind, const QStringList& inputs) const {
    const QFileInfo old(m_path);
    if (!old.isFile())
        refuse(old.isDir() ? "this is a folder" : "this is not an ordinary file");
    for (const QString& input : inputs)
        if (isSameFile(input, m_path))
            refuse("this would replace the input, " + input.toStdString() + "; choose another name");
    if (kind == FileKind::Unknown || old.size() == 0)
        return;
    if (const FileKind held = kindOfFile(m_path); held != kind)
        refuse("this file holds " + nameOf(held) + ", and would be replaced by " + nameOf(kind) +
               "; choose another name, or remove it first");
}

/// Qt takes a write that a full disk cuts short for a success. Only the next one learns why.
void OutputFile::write(std::string_view bytes) {
    while (!bytes.empty()) {
        const qint64 written = m_file->write(bytes.data(), static_cast<qint64>(bytes.size()));
        require(written > 0);
        bytes.remove_prefix(written);
    }
}

void OutputFile::commit() {
    if (fdatasync(m_file->handle()) != 0 && errno != EINVAL) // QSaveFile would ignore a failure
        refuse(qt_error_string().toStdString());
    if (auto* replacement = qobject_cast<QSaveFile*>(m_file.get())) {
        if (const Version now = versionOnDisk(); now != m_replaced && now != Version{})
            refuse("another program has changed this file meanwhile, so it was not replaced");
        require(replacement->commit());
    }
    qCDebug(storageLog) << "wrote" << m_path;
}

void OutputFile::refuse(const std::string& cause) const {
    throw Refusal(m_path.toStdString() + ": " + cause);
}

OutputFile::Version OutputFile::versionOnDisk() const {
    struct stat status{};
    if (stat(QFile::encodeName(m_path), &status) != 0)
        return {};
    return {static_cast<std::int64_t>(status.st_ino), status.st_size, status.st_mtim.tv_sec,
            status.st_mtim.tv_nsec};
}

void OutputFile::require(bool succeeded) const {
    if (!succeeded)
        refuse(m_file->errorString().toStdString());
}

bool isSameFile(const QString& one, const QString& other) {
    std::error_code missing;
    return std::filesystem::equivalent(one.toStdString(), other.toStdString(), missing);
}

} // namespace coil
