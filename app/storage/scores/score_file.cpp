#include "app/storage/scores/score_file.h"

#include "app/storage/file_name.h"
#include "core/base/refusal.h"

#include <QDateTime>
#include <QDeadlineTimer>
#include <QDir>
#include <QLockFile>
#include <QSqlDatabase>
#include <QSqlError>
#include <QSqlQuery>
#include <QSqlRecord>
#include <QUuid>

namespace coil {
namespace {

constexpr int kApplicationId = 0x436f696c; // "Coil"

/// The statements that lead from each format version to the next. A new format appends to this list.
/// Reading does not migrate, so that a read-only file still opens: a step may only add tables, and columns at
/// the end.
const QList<QStringList>& migrations() {
    static const QList<QStringList> steps{
        {"CREATE TABLE scores (id INTEGER PRIMARY KEY, table_key TEXT NOT NULL, level TEXT NOT NULL,"
         " by_bot INTEGER NOT NULL, name TEXT NOT NULL, points INTEGER NOT NULL, date_ms INTEGER NOT NULL)",
         "CREATE INDEX ranking ON scores (table_key, by_bot, points DESC)"},
        {"ALTER TABLE scores ADD COLUMN replay TEXT"},
        {"CREATE TABLE cleared (level TEXT PRIMARY KEY NOT NULL)"},
    };
    return steps;
}

/// The file holds something other than sound scores.
struct Damage {};
/// The file may be fine, but cannot be used now.
struct Unavailable {
    QString cause;
};

[[noreturn]] void fail(const QSqlError& error) {
    constexpr int corrupt = 11;
    constexpr int notADatabase = 26;
    const int primaryCode = error.nativeErrorCode().toInt() & 0xff;
    if (primaryCode == corrupt || primaryCode == notADatabase)
        throw Damage{};
    throw Unavailable{error.databaseText().isEmpty() ? error.driverText() : error.databaseText()};
}

/// Closing rolls back whatever was not committed.
class Connection {
public:
    Connection() : m_database(QSqlDatabase::addDatabase("QSQLITE", QUuid::createUuid().toString())) {}
    ~Connection() {
        const QString name = std::exchange(m_database, {}).connectionName();
        QSqlDatabase::removeDatabase(name);
    }
    Q_DISABLE_COPY_MOVE(Connection)

    void open(const QString& path, std::chrono::milliseconds timeout) {
        m_database.setDatabaseName(path);
        m_database.setConnectOptions(QString("QSQLITE_BUSY_TIMEOUT=%1").arg(timeout.count()));
        if (!m_database.open())
            fail(m_database.lastError());
    }

    ScoreFile::Rows run(const QString& statement, const QVariantList& values = {}) const {
        QSqlQuery query(m_database);
        query.setForwardOnly(true);
        if (!query.prepare(statement))
            fail(query.lastError());
        for (const QVariant& value : values)
            query.addBindValue(value);
        query.exec();
        ScoreFile::Rows rows;
        const int columns = query.record().count();
        while (query.next()) {
            QVariantList& row = rows.emplace_back();
            for (int column = 0; column < columns; ++column)
                row.append(query.value(column));
        }
        if (query.lastError().isValid())
            fail(query.lastError());
        return rows;
    }

    qint64 number(const QString& statement) const { return run(statement).value(0).value(0).toLongLong(); }

private:
    QSqlDatabase m_database;
};

/// Given a file that is no database, SQLite would delete its journal, and overwrite it if it is one byte
/// long.
void checkSignature(const QString& path) {
    QFile file(path);
    if (file.size() > 0 && file.open(QIODevice::ReadOnly) && !file.read(16).startsWith("SQLite format 3"))
        throw Damage{};
}

/// 0 for a database with nothing in it.
qint64 checkedVersion(const Connection& connection, const QString& path) {
    const qint64 owner = connection.number("PRAGMA application_id");
    const qint64 version = connection.number("PRAGMA user_version");
    if (owner == 0 && version == 0 && connection.number("SELECT count(*) FROM sqlite_master") == 0)
        return 0;
    if (owner != kApplicationId || version < 1)
        throw Damage{};
    if (version > migrations().size())
        throw Unavailable{ScoreFile::tr("a newer release of Coil wrote it; update Coil to use it")};
    // SQLite reads the missing end of a last page as zeros, without complaint.
    const bool cutShort = QFileInfo(path).size() % connection.number("PRAGMA page_size") != 0;
    if (cutShort || connection.run("PRAGMA table_info(scores)").isEmpty())
        throw Damage{};
    return version;
}

void migrate(const Connection& connection, qint64 version) {
    if (version == migrations().size())
        return;
    for (const QStringList& step : migrations().sliced(version))
        for (const QString& statement : step)
            connection.run(statement);
    connection.run(QString("PRAGMA application_id = %1").arg(kApplicationId));
    connection.run(QString("PRAGMA user_version = %1").arg(migrations().size()));
}

} // namespace

ScoreFile::ScoreFile(const QString& path, Notify notify, std::chrono::milliseconds timeout)
    : m_path(QFileInfo(path).absoluteFilePath()), m_notify(std::move(notify)), m_timeout(timeout) {}

void ScoreFile::transact(Access access, const Work& work) const {
    if (access == Access::Read && QFileInfo(m_path).size() == 0)
        return;
    QDir().mkpath(QFileInfo(m_path).path());

    // Short tries, because QLockFile's own waits double and would let a busy program starve this one.
    // A read-only or full folder allows no lock file. Its scores can still be read, but not set aside.
    QLockFile lock(m_path + ".lock");
    const QDeadlineTimer deadline(m_timeout);
    while (!lock.tryLock(5) && lock.error() == QLockFile::LockFailedError)
        if (deadline.hasExpired())
            refuse(tr("another program is using it"));

    for (bool mayMove = lock.isLocked();; mayMove = false) {
        try {
            attempt(access, work);
            return;
        } catch (const Unavailable& unavailable) {
            refuse(unavailable.cause);
        } catch (const Damage&) {
            if (!mayMove)
                refuse(tr("it is damaged, and cannot be replaced"));
            setAside();
        }
    }
}

void ScoreFile::attempt(Access access, const Work& work) const {
    checkSignature(m_path);
    Connection connection;
    connection.open(m_path, m_timeout);
    connection.run(access == Access::Write ? "BEGIN IMMEDIATE" : "BEGIN");
    const qint64 version = checkedVersion(connection, m_path);
    if (access == Access::Write)
        migrate(connection, version);
    else if (version == 0)
        return;
    work([&](const QString& statement, const QVariantList& values) {
        return connection.run(statement, values);
    });
    connection.run("COMMIT");
}

void ScoreFile::setAside() const {
    const QString target =
        freePath(m_path + ".damaged-" + QDateTime::currentDateTime().toString("yyyyMMdd-HHmmss"), {});
    // Journals go first: one that stayed behind would be taken for the new file's.
    for (const char* suffix : {"-journal", "-wal", "-shm", ""}) {
        QFile file(m_path + suffix);
        if (file.exists() && !file.rename(target + suffix))
            refuse(tr("it is damaged, and cannot be moved (%1)").arg(file.errorString()));
    }
    m_notify(tr("The best scores and progress could not be read, so a new list was started. The old file is "
                "kept as %1.")
                 .arg(target));
}

void ScoreFile::refuse(const QString& cause) const {
    throw Refusal(tr("Cannot use the score file %1: %2.").arg(m_path, cause).toStdString());
}

} // namespace coil
