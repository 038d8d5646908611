#pragma once

#include "app/desktop/settings/settings_file.h"
#include "app/game/match_request.h"
#include "app/storage/level_catalog.h"

#include <QCoreApplication>
#include <QUrl>

namespace coil {

struct OptionRow {
    Q_GADGET
    Q_PROPERTY(QString label MEMBER label)
    Q_PROPERTY(QStringList choices MEMBER choices)
    Q_PROPERTY(int chosen MEMBER chosen)

public:
    QString label;
    QStringList choices;
    int chosen = 0;

    QString key;        ///< In the settings file.
    QStringList values; ///< What the file holds for each choice.

    bool operator==(const OptionRow&) const = default;
};

struct TwistRow {
    Q_GADGET
    Q_PROPERTY(QString title MEMBER title)
    Q_PROPERTY(QString help MEMBER help)
    Q_PROPERTY(QUrl picture MEMBER picture)
    Q_PROPERTY(bool ticked MEMBER ticked)
    Q_PROPERTY(bool available MEMBER available)

public:
    QString title;
    QString help;
    QUrl picture;
    bool ticked = false;
    bool available = true; ///< No twist that is ticked excludes it.

    QString name;

    bool operator==(const TwistRow&) const = default;
};

/// One level of a campaign.
struct CampaignStep {
    Q_GADGET
    Q_PROPERTY(QString title MEMBER title)
    Q_PROPERTY(int choice MEMBER choice)
    Q_PROPERTY(bool cleared MEMBER cleared)
    Q_PROPERTY(bool chosen MEMBER chosen)

public:
    QString title;
    int choice = 0; ///< In the row of levels.
    bool cleared = false;
    bool chosen = false;

    bool operator==(const CampaignStep&) const = default;
};

/// What the home screen lets one choose for a mode. The choices are remembered.
class MatchForm {
    Q_DECLARE_TR_FUNCTIONS(MatchForm)

public:
    static constexpr int kLevelRow = 0;

    MatchForm(const Mode& mode, const LevelCatalog& catalog, SettingsFile& file)
        : m_mode(mode), m_file(file), m_entries(catalog.entriesOf(mode)) {}

    /// For openLevel(). The rows and the request take the level that it gives.
    const std::string& source() const { return entry().source; }
    std::vector<OptionRow> rows(const Level& level) const;
    void choose(const OptionRow& row, int choice);
    /// Those that the level can take.
    std::vector<TwistRow> twistRows(const Level& level) const;
    void toggle(const TwistRow& row);
    MatchRequest request(const Level& level) const;

    /// The chosen level.
    const LevelCatalog::Entry& entry() const { return m_entries[levelRow().chosen]; }
    /// Chooses a level, to be played as it is drawn. False if this mode has no such level.
    bool chooseLevel(const QString& id);
    std::vector<CampaignStep> campaignSteps(const QStringList& cleared) const;
    /// Chooses the level that follows this one in its campaign, if there is one.
    void chooseAfter(const QString& id);

private:
    OptionRow row(const QString& key, const QString& label, const QStringList& values,
                  const QStringList& choices, int standard) const;
    QString keyOf(const QString& choice) const;
    QStringList tickedTwists() const;
    /// Nothing for the map as it is drawn.
    std::optional<Surface> chosenSurface(const Level& level) const;
    bool hasNext(int choice) const;
    OptionRow levelRow() const;
    OptionRow surfaceRow() const;
    OptionRow sizeRow() const;
    OptionRow peopleRow() const;
    OptionRow botsRow(const Level& level) const;
    OptionRow skillRow() const;
    OptionRow dialRow(const Dial& dial, const Level& level) const;

    const Mode& m_mode;
    SettingsFile& m_file;
    std::vector<LevelCatalog::Entry> m_entries;
};

} // namespace coil
