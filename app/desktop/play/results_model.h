#pragma once

#include "app/desktop/play/skins_model.h"
#include "app/game/game.h"
#include "core/match/medals.h"

namespace coil {

struct Statistic {
    Q_GADGET
    Q_PROPERTY(QString label MEMBER label)
    Q_PROPERTY(QString value MEMBER value)

public:
    QString label;
    QString value;

    bool operator==(const Statistic&) const = default;
};

/// How a match has ended for its people. Only a person who plays alone gets a medal and statistics.
struct ResultFigures {
    int points = 0;
    int medal = 0;      ///< A Medal.
    QString medalTitle; ///< Such as "New medal: silver".
    QString nextMedal;  ///< Such as "3 short of gold".
    bool isNewMedal = false;
    bool isWon = false;
    int unlockedSkin = 0; ///< By the new medal, or 0.
    QString unlockedTitle;
    // These are empty unless the last level of a campaign has been cleared.
    QString campaign;
    QString ending;
    QString totalTime;
};

/// What the results say beyond the HUD's figures.
class ResultsModel : public QObject, private ResultFigures {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The play model has one")
    Q_PROPERTY(QAbstractItemModel* statistics READ statistics CONSTANT)
    Q_PROPERTY(int medal MEMBER medal NOTIFY changed)
    Q_PROPERTY(QString medalTitle MEMBER medalTitle NOTIFY changed)
    Q_PROPERTY(QString nextMedal MEMBER nextMedal NOTIFY changed)
    Q_PROPERTY(bool isNewMedal MEMBER isNewMedal NOTIFY changed)
    Q_PROPERTY(bool isWon MEMBER isWon NOTIFY changed)
    Q_PROPERTY(int unlockedSkin MEMBER unlockedSkin NOTIFY changed)
    Q_PROPERTY(QString unlockedTitle MEMBER unlockedTitle NOTIFY changed)
    Q_PROPERTY(QString campaign MEMBER campaign NOTIFY changed)
    Q_PROPERTY(QString ending MEMBER ending NOTIFY changed)
    Q_PROPERTY(QString totalTime MEMBER totalTime NOTIFY changed)

public:
    ResultsModel(SettingsFile& settings, SkinsModel& skinsModel);

    void open();
    /// Counts the effects that have not been shown yet.
    void follow(const Feed& feed);
    /// Call it once, when the match is over. It adds the time played to that of the level's campaign.
    void conclude(const Game& game);

    const ResultFigures& figures() const { return *this; }
    QAbstractItemModel* statistics() { return &m_statistics; }
    /// The score or time, when a share of it from 0 to 1 has been counted up.
    Q_INVOKABLE QString countedTo(double share) const;

Q_SIGNALS:
    void changed();

private:
    void awardMedal(const Game& game, const Standing& person);
    void listStatistics(const Scene& scene, const Standing& person);
    void addToCampaign(const Game& game, const MatchRequest::Step& step);
    void noteUnlockedSkin();

    SettingsFile& m_settings;
    SkinsModel& m_skins;
    std::array<int, static_cast<int>(Cue::Count)> m_counts{}; ///< Of people's effects, by Cue.
    QString m_table;
    int m_medalsGained = 0; ///< Until the skins have been counted again.
    RowsModel<Statistic> m_statistics;
};

} // namespace coil
