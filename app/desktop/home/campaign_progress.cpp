#include "app/desktop/home/campaign_progress.h"

namespace coil {
namespace {

const char* const kOldProgressKey = "progress/cleared";

} // namespace

CampaignProgress::CampaignProgress(Scores& scores, SettingsFile& settings)
    : m_scores(scores), m_settings(settings) {
    if (settings.contains(kOldProgressKey))
        add(settings.value(kOldProgressKey).toStringList());
}

CampaignProgress::~CampaignProgress() {
    if (!m_unsaved.empty())
        m_scores.addCleared(m_unsaved);
}

void CampaignProgress::add(const QStringList& levels) {
    m_cleared += levels;
    m_unsaved += levels;
    m_scores.addCleared(m_unsaved, this, [this, sent = m_unsaved](bool isSaved) {
        if (!isSaved)
            return;
        m_unsaved.removeIf([&sent](const QString& level) { return sent.contains(level); });
        if (m_settings.contains(kOldProgressKey))
            m_settings.remove(kOldProgressKey);
    });
}

void CampaignProgress::refresh(const std::function<void()>& then) {
    m_scores.cleared(this, [this, then](const QStringList& levels) {
        if (std::ranges::any_of(levels,
                                [this](const QString& level) { return !m_cleared.contains(level); })) {
            m_cleared += levels;
            m_cleared.removeDuplicates();
            Q_EMIT refreshed();
        }
        then();
    });
}

} // namespace coil
