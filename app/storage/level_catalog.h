#pragma once

#include "app/base/worker.h"
#include "core/level/campaign.h"
#include "core/modes/modes.h"

#include <QMap>
#include <QObject>
#include <QSet>

namespace coil {

/// The levels that Play and the gallery offer: the built-in ones, the levels and campaigns in the user's
/// folder and below it, and the installed packs. It reads only their headers, and the user's on another
/// thread.
class LevelCatalog : public QObject {
    Q_OBJECT

public:
    /// Of the user's levels, counting each step of each campaign.
    static constexpr int kMostEntries = 10'000;

    enum class Origin : std::uint8_t { BuiltIn, User, Pack };

    struct ListedCampaign : Campaign {
        QString path;

        /// Its name, translated if it is built in.
        QString title() const;
    };

    struct Entry {
        QString id;         ///< Choices and progress are kept under it. A level has another in each campaign.
        std::string source; ///< For openLevel().
        QString name;
        const Mode* mode = nullptr;
        Origin origin = Origin::BuiltIn;                ///< Of its campaign, if it has one.
        std::shared_ptr<const ListedCampaign> campaign; ///< Null for a level on its own.
        int step = 0; ///< In the campaign, from 1. Its entries follow each other.

        /// Its name, translated if the level is built in.
        QString title() const;
    };
    using EntriesByMode = std::map<std::string, std::vector<Entry>, std::less<>>;
    using Problems = QMap<QString, QString>; ///< By the path of the file that cannot be offered.

    explicit LevelCatalog(QString folder) : m_folder(std::move(folder)) {}

    /// Begins to list the folders afresh.
    void refresh();
    /// From the next refresh() on, this campaign is offered too, wherever it lies.
    void include(const QString& campaign) { m_included.insert(campaign); }
    void exclude(const QString& campaign) { m_included.remove(campaign); }
    /// False from refresh() until refreshed().
    bool isCurrent() const { return m_isCurrent; }
    /// A campaign belongs to the mode of its first level.
    std::vector<Entry> entriesOf(const Mode& mode) const;
    QString problemWith(const QString& path) const { return m_problems.value(path); }

Q_SIGNALS:
    void refreshed();
    /// Some files cannot be offered. Each is told of once.
    void trouble(const QString& message);

private:
    void tellOf(QStringList problems);

    QString m_folder;
    QSet<QString> m_included;
    EntriesByMode m_users;
    Problems m_problems;
    bool m_isCurrent = false;
    QSet<QString> m_told;
    Worker m_worker;
};

} // namespace coil
