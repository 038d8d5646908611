#include "app/desktop/editor/files/campaign_file.h"

#include "app/desktop/forms/words.h"
#include "app/storage/folders.h"
#include "core/base/editable_toml.h"

#include <QFile>

namespace coil {

void CampaignFile::begin(Campaign campaign, const QString& folder) {
    m_campaign = std::move(campaign);
    m_newFolder = folder;
    attach({}, {});
    setModified(false);
}

void CampaignFile::edit(const std::function<void(Campaign&)>& change) {
    change(m_campaign);
    noteEdit();
}

QString CampaignFile::targetPath() const {
    if (!path().isEmpty())
        return path();
    return (m_newFolder.isEmpty() ? folders::levels() : m_newFolder) + '/' + baseName() +
           shownText(kCampaignSuffix);
}

void CampaignFile::setModified(bool modified) {
    m_saved = modified ? std::nullopt : std::optional(m_campaign);
    noteEdit();
}

/// A change has the file written afresh, below its comments.
CampaignFile::Writer CampaignFile::writer() const {
    return [campaign = m_campaign](const std::string& base, const std::string& path) {
        if (base.empty())
            return campaignText(campaign);
        return parseCampaign(base, path) == campaign
                   ? base
                   : EditableToml(base).commentLines() + campaignText(campaign);
    };
}

void CampaignFile::load(const std::string& text, const std::string& path, Load how) {
    Campaign campaign = parseCampaign(text, path);
    if (how == Load::Check)
        return;
    m_campaign = std::move(campaign);
    setModified(false);
}

void CampaignFile::saveUnderNewName() {
    QFile::exists(targetPath()) ? ask(Question::SaveAs) : saveAs(targetPath());
}

} // namespace coil
