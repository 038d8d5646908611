#pragma once

#include "app/desktop/settings/settings_file.h"
#include "app/storage/scores/scores.h"

namespace coil {

/// The levels of campaigns that have been cleared, which are kept with the scores. What cannot be saved is
/// tried again with the next level, and at the end.
class CampaignProgress : public QObject {
    Q_OBJECT

public:
    /// Settings of format 1 held the progress. It leaves them once the score file has taken it.
    CampaignProgress(Scores& scores, SettingsFile& settings);
    ~CampaignProgress() override;

    const QStringList& cleared() const { return m_cleared; }
    void add(const QStringList& levels);
    /// Picks up what other programs have added, and then calls a function.
    void refresh(const std::function<void()>& then = [] {});

Q_SIGNALS:
    void refreshed();

private:
    Scores& m_scores;
    SettingsFile& m_settings;
    QStringList m_cleared;
    QStringList m_unsaved;
};

} // namespace coil
