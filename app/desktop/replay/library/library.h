#pragma once

#include "app/desktop/job.h"
#include "app/desktop/replay/library/library_entry.h"
#include "app/storage/scores/scores.h"

#include <QAbstractListModel>
#include <QSet>

namespace coil {

/// The replay folder as a list that can be searched and sorted. Files are read on another thread, the newest
/// first.
class ReplayLibrary : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The replays model has one")
    Q_PROPERTY(QString search MEMBER m_search NOTIFY filterChanged)
    Q_PROPERTY(bool starredOnly MEMBER m_starredOnly NOTIFY filterChanged)
    Q_PROPERTY(Column sortColumn MEMBER m_sortColumn NOTIFY filterChanged)
    Q_PROPERTY(bool descending MEMBER m_descending NOTIFY filterChanged)
    Q_PROPERTY(int currentRow READ currentRow WRITE setCurrentRow NOTIFY currentChanged)
    Q_PROPERTY(bool listed READ isListed NOTIFY changed)
    Q_PROPERTY(int total READ total NOTIFY changed)
    Q_PROPERTY(QString size READ size NOTIFY changed)
    Q_PROPERTY(int cleanUpDays MEMBER m_cleanUpDays NOTIFY changed)
    Q_PROPERTY(int cleanUpCount READ cleanUpCount NOTIFY changed)
    Q_PROPERTY(QString cleanUpSize READ cleanUpSize NOTIFY changed)
    Q_PROPERTY(coil::Job* cleaning READ cleaning CONSTANT)

public:
    enum class Column { Title, Mode, Players, Score, Length, Date };
    Q_ENUM(Column)

    ReplayLibrary(QString folder, Scores& scores, NotesWriter& notes);

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

    /// The selection follows its replay through searches and sorts. -1 while there are no rows.
    int currentRow() const { return std::min(std::max(rowOf(m_current), 0), rowCount() - 1); }
    void setCurrentRow(int row);
    /// The folder has been looked at.
    bool isListed() const { return m_isListed; }
    /// Every file has been read, so that searches and sorts are whole.
    bool isRead() const { return m_isListed && !m_reading.isRunning(); }
    /// Whatever is searched for.
    int total() const { return static_cast<int>(m_replays.size()); }
    QString size() const;
    const std::vector<LibraryEntry>& entries() const { return m_replays; }

    // Of the replays that a clean-up would take: those older than `cleanUpDays` without a record or notes.
    int cleanUpCount() const { return static_cast<int>(cleanUpCandidates().size()); }
    QString cleanUpSize() const;
    Job* cleaning() { return &m_cleaning; }

    Q_INVOKABLE void refresh();
    /// By the same column again, the order is reversed.
    Q_INVOKABLE void sortBy(coil::ReplayLibrary::Column column);
    Q_INVOKABLE void star(const QString& path, bool starred);
    /// An empty title brings back the level's name.
    Q_INVOKABLE void rename(const QString& path, const QString& title);
    Q_INVOKABLE void trash(const QString& path);
    Q_INVOKABLE void cleanUp();

Q_SIGNALS:
    void filterChanged();
    void currentChanged();
    void changed();
    void trouble(const QString& message);

private:
    void readRest(std::vector<LibraryEntry> replays);
    void take(std::vector<LibraryEntry> replays);
    void filterAndSort();
    std::strong_ordering compare(const LibraryEntry& one, const LibraryEntry& other) const;
    void edit(const QString& path, const std::function<void(Notes&)>& change);
    std::vector<const LibraryEntry*> cleanUpCandidates() const;
    int rowOf(const QString& path) const;

    QString m_folder;
    Scores& m_scores;
    NotesWriter& m_notes;
    std::vector<LibraryEntry> m_replays;
    std::vector<LibraryEntry> m_rows;       ///< Those that are shown, in their order.
    std::optional<QSet<QString>> m_records; ///< The files of the best scores, if those are known.
    bool m_isListed = false;

    QString m_search;
    bool m_starredOnly = false;
    Column m_sortColumn = Column::Date;
    bool m_descending = true;
    QString m_current;
    int m_cleanUpDays = 30;

    Job m_reading;
    Job m_cleaning;
    Worker m_trashing;
};

} // namespace coil
