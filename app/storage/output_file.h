#pragma once

#include "app/storage/file_kind.h"

#include <QFileDevice>

#include <array>
#include <memory>

namespace coil {

/// The one way to write a file. Make it before the work, so that a path which cannot be used is refused at
/// once. An old file stays as it is until commit(), and for good without it. Symbolic links are followed.
/// Every Refusal names the file and the cause.
class OutputFile {
public:
    enum class Appears : std::uint8_t {
        Whole,
        AsItGrows, ///< For recordings, which outlive a crash. Only where no old file stands to be lost.
    };

    /// Refuses to replace one of the `inputs`, or a file that holds something of another kind. Only Coil's
    /// own files are written as Unknown, which replaces any kind.
    OutputFile(QString path, FileKind kind, const QStringList& inputs = {}, Appears appears = Appears::Whole);
    ~OutputFile();

    const QString& path() const { return m_path; }
    /// Hands the bytes to the system at once.
    void write(std::string_view bytes);
    /// Refuses if another program has made or changed the file since this was opened.
    void commit();
    [[noreturn]] void refuse(const std::string& cause) const;

private:
    /// Differs after any change to a file. All zero for no file.
    using Version = std::array<std::int64_t, 4>;

    Version versionOnDisk() const;
    void checkReplaceable(FileKind kind, const QStringList& inputs) const;
    void require(bool succeeded) const;

    QString m_path;
    Version m_replaced;
    std::unique_ptr<QFileDevice> m_file;
};

/// Refuses what an OutputFile would refuse, for work that will amend the file later.
inline void checkOutput(const QString& path, FileKind kind) {
    const OutputFile trial(path, kind);
}

/// By whatever path or link. False if either is missing.
bool isSameFile(const QString& one, const QString& other);

} // namespace coil
