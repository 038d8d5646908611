#pragma once

#include "app/base/worker.h"
#include "core/modes/modes.h"

#include <QObject>
#include <QSet>

namespace coil {

/// The levels that Play offers: the built-in ones, and the levels and campaigns in the user's folder. It
/// reads only their headers, and the user's on another thread.
class LevelCatalog : public QObject {
    Q_OBJECT

public:
    /// Of the user's levels, counting each step of each campaign.
    static constexpr int kMostEntries = 10'000;

    struct Entry {
        QString id;         ///< For the settings file. A level has another in each campaign.
        std::string source; ///< For openLevel().
        QString name;
        QString campaign; ///< Its name. Empty for a level on its own.
        int step = 0;     ///< In the campaign, from 1. Its entries follow each other.
    };
    using EntriesByMode = std::map<std::string, std::vector<Entry>, std::less<>>;

    explicit LevelCatalog(QString folder) : m_folder(std::move(folder)) {}

    /// Begins to list the folder afresh.
    void refresh();
    /// False from refresh() until refreshed().
    bool isCurrent() const { return m_isCurrent; }
    /// A campaign belongs to the mode of its first level.
    std::vector<Entry> entriesOf(const Mode& mode) const;

Q_SIGNALS:
    void refreshed();
    /// Some files cannot be offered. Each is told of once.
    void trouble(const QString& message);

private:
    void tellOf(QStringList problems);

    QString m_folder;
    EntriesByMode m_users;
    bool m_isCurrent = false;
    QSet<QString> m_told;
    Worker m_worker;
};

} // namespace coil
