#pragma once

#include "core/modes/modes.h"

#include <QDateTime>
#include <QObject>

namespace coil {

/// The levels that Play offers: the built-in ones, and the levels and campaigns in the user's folder.
class LevelShelf : public QObject {
    Q_OBJECT

public:
    struct Entry {
        QString id;         ///< For the settings file. A level has another in each campaign.
        std::string source; ///< For openLevel().
        QString campaign;   ///< Its name. Empty for a level on its own.
        int step = 0;       ///< In the campaign, from 1. Its entries follow each other.
    };

    explicit LevelShelf(QString folder) : m_folder(std::move(folder)) {}

    /// Looks at the folder again. A file is read only if it has changed.
    void refresh();
    /// A campaign belongs to the mode of its first level.
    std::vector<Entry> entriesOf(const Mode& mode) const;
    /// Valid until the next refresh().
    const Level& levelOf(const Entry& entry) { return *open(entry.source); }

Q_SIGNALS:
    /// A file cannot be offered. Each message is told once.
    void trouble(const QString& message);

private:
    struct Opened {
        QDateTime modified;
        std::optional<Level> level;
    };

    /// Null if it cannot be read.
    const Level* open(const std::string& source);
    void addCampaign(const QString& path);
    void report(const QString& message);

    QString m_folder;
    std::map<std::string, Opened> m_opened;
    std::map<std::string, std::vector<Entry>> m_usersByMode;
    QStringList m_told;
};

} // namespace coil
