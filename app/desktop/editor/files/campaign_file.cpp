#include "app/desktop/editor/files/campaign_file.h"

#include "app/desktop/forms/words.h"
#include "app/storage/file_name.h"
#include "app/storage/folders.h"
#include "core/base/editable_toml.h"

namespace coil {

void CampaignFile::begin(Campaign campaign) {
    m_campaign = std::move(campaign);
    attach({}, {});
    setModified(false);
}

void CampaignFile::replace(Campaign campaign) {
    m_campaign = std::move(campaign);
    noteEdit();
}

QString CampaignFile::targetPath() const {
    return path().isEmpty() ? freePath(folders::levels() + '/' + baseName(), shownText(kCampaignSuffix))
                            : path();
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

CampaignFile::Reader CampaignFile::reader() {
    return [this](const std::string& text, const std::string& path) {
        return [this, campaign = parseCampaign(text, path)](Load /*how*/) { m_campaign = campaign; };
    };
}

void CampaignFile::saveUnderNewName() {
    saveAs(targetPath());
}

} // namespace coil
