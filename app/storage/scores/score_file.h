#pragma once

#include <QCoreApplication>
#include <QVariantList>

#include <chrono>
#include <functional>

namespace coil {

/// The SQLite file of scores: its format, its sharing between programs, and what happens when it is damaged.
/// It is open only during a transaction, under a lock file, so nobody goes on writing to a file that another
/// program has set aside.
class ScoreFile {
    Q_DECLARE_TR_FUNCTIONS(ScoreFile)

public:
    using Notify = std::function<void(const QString& message)>;
    using Rows = QList<QVariantList>;
    /// Runs one statement with a value for each of its placeholders.
    using Sql = std::function<Rows(const QString& statement, const QVariantList& values)>;
    using Work = std::function<void(const Sql& sql)>;
    enum class Access : std::uint8_t { Read, Write };

    ScoreFile(const QString& path, Notify notify, std::chrono::milliseconds timeout);

    /// Does the work as one transaction. If the file proves damaged, sets it aside and starts over without
    /// it. Reading does no work while there are no scores. Any other failure throws Refusal and changes
    /// nothing.
    void transact(Access access, const Work& work) const;

private:
    void attempt(Access access, const Work& work) const;
    void setAside() const;
    [[noreturn]] void refuse(const QString& cause) const;

    QString m_path;
    Notify m_notify;
    std::chrono::milliseconds m_timeout;
};

} // namespace coil
